/** How a page carries the string files that its scripts use: as JSON, in one `<script>`. */
import type { Phrases } from "./phrase";

export const PHRASEBOOK_ID = "phrasebook";

export type Phrasebook = Readonly<Record<string, Phrases>>;

/** That element's text. It holds no `<`, so no string can end the element early. */
export function phrasebookText(book: Phrasebook): string {
  return JSON.stringify(book).replaceAll("<", "\\u003c");
}
