import type { Shown } from "@/state/notebook";
import { keepTogether, show } from "@/text/phrase";

/** The text of a `<Value>`: the value, and after it the singular or the plural if they are given. */
export function valueText(value: Shown, one?: string, many?: string): string {
  const text = typeof value === "boolean" ? String(value) : keepTogether(show(value));
  const noun = text === "1" ? one : many;
  return noun === undefined ? text : `${text}\u00a0${noun}`;
}

/** Whether a `<When>` shows: its value is one of the words in `is`, such as "true" or "1 2". */
export function holds(value: Shown, is: string): boolean {
  return is.split(" ").includes(String(value));
}
