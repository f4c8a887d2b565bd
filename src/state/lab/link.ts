import { type LabNotebook, MOST } from "./cells";
import { parseNotebook, tooLarge, writeNotebook } from "./format";

/** A notebook rides in the fragment, which no server sees or cuts short. */
const PREFIX = "#notebook=";

/** Past this, mail and chat programs are likely to break a link. */
export const LONGEST_LINK = 32_000;

export function isNotebookLink(fragment: string): boolean {
  return fragment.startsWith(PREFIX);
}

/** The fragment, with its `#`: the notebook's JSON in URL-safe Base64. */
export function writeLink(notebook: LabNotebook): string {
  const bytes = new TextEncoder().encode(JSON.stringify(writeNotebook(notebook)));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Throws a `Refusal`. A full stop or a bracket picked up from the sentence around it is dropped. */
export function readLink(fragment: string): LabNotebook {
  if (fragment.length > MOST.bytes) throw tooLarge();
  const [code = ""] = /^[\w-]*/.exec(fragment.slice(PREFIX.length)) ?? [];
  // A link that was cut short may have one character over, which `atob` will not take.
  const whole = code.length % 4 === 1 ? code.slice(0, -1) : code;
  const binary = atob(whole.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  return parseNotebook(new TextDecoder().decode(bytes));
}
