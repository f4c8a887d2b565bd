import type { Field } from "../../input/fields";
import { fold } from "../../input/numbers";
import { LIMITS } from "../../limits";
import { Refusal, excerpt } from "../../refusal";

/** The bits of a digit: what may remain of a heap after taking that many from it. */
const NOTHING = 1;
const ONE_HEAP = 2;
export const TWO_HEAPS = 4;

/** A code in its standard spelling, such as "0.77": no trailing zeros, and a point after one 0. */
export const codeField: Field<string> = {
  read(raw) {
    const text = typeof raw === "string" || typeof raw === "number" ? fold(String(raw)) : "";
    const [, digits] = /^0?[.,·]([0-7]+)$/.exec(text) ?? [];
    if (digits === undefined || digits.length > LIMITS.octalDigits) {
      throw new Refusal("notACode", { text: excerpt(raw), most: LIMITS.octalDigits });
    }
    return `0.${digits.replace(/(?!^)0+$/, "")}`;
  },
  write: (code) => code,
};

export function largestTake(code: string): number {
  return code.length - 2;
}

export function digitFor(code: string, take: number): number {
  return take >= 1 ? Number(code[take + 1] ?? 0) : 0;
}

/** Whether `rest` sticks may be left whole, or nothing if that is 0, under a digit. */
export function mayLeave(digit: number, rest: number): boolean {
  return rest >= 0 && (digit & (rest === 0 ? NOTHING : ONE_HEAP)) !== 0;
}

/** The numbers of sticks that some move can take. */
export function legalTakes(code: string): number[] {
  const takes = Array.from({ length: largestTake(code) }, (_, index) => index + 1);
  return takes.filter((take) => digitFor(code, take) > 0);
}
