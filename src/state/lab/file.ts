import { decoderFor } from "@/text/decoder";
import { type LabNotebook, MOST } from "./cells";
import { parseNotebook, tooLarge, writeNotebook } from "./format";

/** Rejects with a `Refusal`, or with another error if the decoder cannot be fetched. */
export async function readFile(bytes: Uint8Array): Promise<LabNotebook> {
  if (bytes.length > MOST.bytes) throw tooLarge();
  return parseNotebook((await decoderFor(bytes)).decode(bytes));
}

export function writeFile(notebook: LabNotebook): string {
  return `${JSON.stringify(writeNotebook(notebook), null, 2)}\n`;
}
