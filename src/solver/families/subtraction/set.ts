import type { Takes } from "../../takes";
import { type Field, heapsField, inNumbers } from "../../input/fields";
import { fold, itemsOf, readWhole, readWholes } from "../../input/numbers";
import { LIMITS } from "../../limits";
import { Refusal, excerpt } from "../../refusal";

/** The amounts that may be taken: a list, ascending and without repeats, or every square. */
export type SubtractionSet = readonly number[] | "squares";

/** `1-3` and `1..3` are ranges, and `1-3-4` is a list. */
function numbersIn(item: string): bigint[] {
  const [, first, last] = /^(\d+)(?:-|\.\.)(\d+)$/.exec(item) ?? [];
  if (first === undefined) return readWholes(item);
  const from = readWhole(first);
  const length = Number(readWhole(last) - from) + 1;
  if (length < 1) throw new Refusal("backwardRange", { text: excerpt(item) });
  return Array.from(
    { length: Math.min(length, LIMITS.heaps + 1) },
    (_, step) => from + BigInt(step),
  );
}

function spelledOut(raw: unknown): unknown[] {
  const numbers: unknown[] = [];
  for (const entry of Array.isArray(raw) ? (raw as unknown[]) : [raw]) {
    const dotted = typeof entry === "string" && fold(entry).replace(/ ?(?:\.{2,3}|…) ?/g, "..");
    for (const item of dotted === false ? [entry] : itemsOf(dotted)) {
      const count = numbers.push(...(typeof item === "string" ? numbersIn(item) : [item]));
      if (count > LIMITS.heaps) throw new Refusal("largeSet", { most: LIMITS.heaps });
    }
  }
  return numbers;
}

/** A finite set of takes, none larger than `most`. */
export function membersField(most?: number): Field<readonly number[]> {
  const members = heapsField(inNumbers, { sticks: { least: 1, ...(most && { most }) } });
  return {
    read: (raw) => [...new Set(members.read(spelledOut(raw)))].sort((a, b) => a - b),
    write: String,
  };
}

export const setField: Field<SubtractionSet> = {
  read(raw) {
    const word = typeof raw === "string" ? fold(raw).toLowerCase() : "";
    if (word === "squares") return word;
    if (/^\p{L}/u.test(word)) throw new Refusal("notASet", { text: excerpt(raw) });
    return membersField().read(raw);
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

/** The members of a listed set that can be taken from `heap`. */
export function takesFrom(set: readonly number[], heap: number | bigint): number[] {
  return set.filter((take) => take <= heap);
}
