import type { Takes } from "../../takes";
import { type Field, heapsField, inNumbers } from "../../input/fields";
import { fold } from "../../input/numbers";
import { Refusal, excerpt } from "../../refusal";

/** The amounts that may be taken: a list, ascending and without repeats, or every square. */
export type SubtractionSet = readonly number[] | "squares";

export const setField: Field<SubtractionSet> = {
  read(raw) {
    const word = typeof raw === "string" ? fold(raw).toLowerCase() : "";
    if (word === "squares") return word;
    if (/^\p{L}/u.test(word)) throw new Refusal("notASet", { text: excerpt(raw) });
    const members = heapsField(inNumbers, { sticks: { least: 1 } }).read(raw);
    return [...new Set(members)].sort((a, b) => a - b);
  },
  write: String,
};

function wholeRoot(n: number): number {
  const root = Math.floor(Math.sqrt(n));
  // Just below a large square, the root is rounded up to a whole number.
  return root * root > n ? root - 1 : root;
}

/** The members of `set` that are at most `most`. */
export function takesUpTo(set: SubtractionSet, most: number): Takes {
  if (set === "squares") {
    return {
      count: wholeRoot(most),
      at: (index) => (index + 1) ** 2,
      has: (take) => take >= 1 && take <= most && wholeRoot(take) ** 2 === take,
    };
  }
  return {
    count: set.findLastIndex((take) => take <= most) + 1,
    at: (index) => set[index] ?? 0,
    has: (take) => take <= most && set.includes(take),
  };
}

/** The same members as a list, for a table that reaches `to`. */
export function membersUpTo(set: SubtractionSet, to: number): Int32Array {
  const takes = takesUpTo(set, to);
  return Int32Array.from({ length: takes.count }, (_, index) => takes.at(index));
}
