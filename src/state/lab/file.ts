import { type LabNotebook, MOST } from "./cells";
import { parseNotebook, tooLarge, writeNotebook } from "./format";

/** JSON opens with an ASCII character, so UTF-16 shows itself even without a byte-order mark. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff || second === 0) return new TextDecoder("utf-16le").decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // What older Windows editors save as "ANSI".
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** Throws a `Refusal`. */
export function readFile(bytes: Uint8Array): LabNotebook {
  if (bytes.length > MOST.bytes) throw tooLarge();
  return parseNotebook(decode(bytes));
}

export function writeFile(notebook: LabNotebook): string {
  return `${JSON.stringify(writeNotebook(notebook), null, 2)}\n`;
}
