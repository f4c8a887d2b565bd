import { Refusal, excerpt } from "../refusal";
import { fold, readWhole, readWholes } from "./numbers";

/** A value's way in from a form, a link, JSON or the command line, and its way back out as text. */
export interface Field<T> {
  /** Throws a `Refusal` that names the cause. */
  read(raw: unknown): T;
  write(value: T): string;
  /** Present on a single number, which a reader can then step or drag. */
  readonly range?: Range;
  /** Present on a yes or no, which a form shows as a switch and the command takes as a flag. */
  readonly yesOrNo?: true;
}

export interface Range {
  readonly least: number;
  readonly most: number;
}

export type Whole = number | bigint;

/** Figures count in `number`; the command and /play/ count in `bigint`, which has no ceiling. */
export type Counting<N extends Whole> = (value: bigint) => N;

export const inNumbers: Counting<number> = (value) => {
  if (value > Number.MAX_SAFE_INTEGER) {
    throw new Refusal("tooLarge", { text: excerpt(value), most: Number.MAX_SAFE_INTEGER });
  }
  return Number(value);
};
export const inBigints: Counting<bigint> = (value) => value;

function within(value: bigint, { least = 0, most }: Partial<Range>): bigint {
  const text = excerpt(value);
  if (value < least) throw new Refusal("tooSmall", { text, least });
  if (most !== undefined && value > most) throw new Refusal("tooLarge", { text, most });
  return value;
}

/** A whole number with no upper bound of its own. */
export function countField<N extends Whole>(count: Counting<N>, least: number): Field<N> {
  return { read: (raw) => count(within(readWhole(raw), { least })), write: String };
}

/** A whole number from `least` to `most`. */
export function wholeField(least: number, most: number): Field<number> {
  const range = { least, most };
  return { read: (raw) => Number(within(readWhole(raw), range)), write: String, range };
}

export interface HeapBounds {
  readonly rows?: Partial<Range>;
  readonly sticks?: Partial<Range>;
}

/** A non-empty list of heap sizes. */
export function heapsField<N extends Whole>(
  count: Counting<N>,
  { rows = {}, sticks = {} }: HeapBounds = {},
): Field<readonly N[]> {
  return {
    read(raw) {
      const heaps = readWholes(raw);
      const { least = 1, most = Infinity } = rows;
      if (heaps.length < least) throw new Refusal("tooFewHeaps", { count: heaps.length, least });
      if (heaps.length > most) throw new Refusal("tooManyHeaps", { count: heaps.length, most });
      return heaps.map((heap) => count(within(heap, sticks)));
    },
    write: (heaps) => heaps.join(","),
  };
}

/** One of a few words. Letter case and accents do not matter, so `Misère` is `misere`. */
export function choiceField<const T extends string>(choices: readonly T[]): Field<T> {
  return {
    read(raw) {
      const word =
        typeof raw === "string" && fold(raw).normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
      const choice = choices.find((candidate) => candidate.toLowerCase() === word);
      if (choice === undefined) {
        throw new Refusal("notAChoice", { text: excerpt(raw), choices: choices.join(", ") });
      }
      return choice;
    },
    write: (choice) => choice,
  };
}

/** Yes or no, written 1 or 0. */
export const flagField: Field<boolean> = {
  read: (raw) => wholeField(0, 1).read(raw) === 1,
  write: (flag) => (flag ? "1" : "0"),
};

/** Up to `most` values joined by commas; it may be empty. No item's own text holds a comma. */
export function listField<T>(item: Field<T>, most: number): Field<readonly T[]> {
  return {
    read(raw) {
      const texts = typeof raw === "string" ? raw.split(",").filter(Boolean) : undefined;
      if (texts === undefined || texts.length > most) {
        throw new Refusal("unreadable", { text: excerpt(raw) });
      }
      return texts.map((text) => item.read(text));
    },
    write: (values) => values.map((value) => item.write(value)).join(","),
  };
}
