import type strings from "@content/strings/en/worksheet.json";
import { type Text, textHook } from "@/kit/frame/text";

export type WorksheetText = Text<typeof strings>;
export const useText: () => WorksheetText = textHook<typeof strings>("worksheet");

/** a, b, c, … for parts, places and variants. */
export function letterOf(index: number): string {
  return String.fromCharCode("a".charCodeAt(0) + index);
}
