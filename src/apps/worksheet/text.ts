import { type Text, textHook } from "@/kit/frame/text";

export type WorksheetText = Text<"worksheet">;
export const useText = textHook("worksheet");

/** a, b, c, … for parts, places and variants. */
export function letterOf(index: number): string {
  return String.fromCharCode("a".charCodeAt(0) + index);
}
