import { type Counting, type Field, type Whole } from "./input/fields";
import { readWhole } from "./input/numbers";
import { Refusal, excerpt } from "./refusal";

/** Rows of sticks. */
export interface Rows<N extends Whole = number> {
  readonly heaps: readonly N[];
}

/** Take `take` sticks from the row at index `row`. */
export interface Take<N extends Whole = number> {
  readonly row: number;
  readonly take: N;
}

/** "3-2" is "from row 3, take 2"; links count rows from 1, as readers do. */
export function takeNotation<N extends Whole>(count: Counting<N>): Field<Take<N>> {
  return {
    read(raw) {
      const [, row, take] = /^(\d{1,4})-(\d+)$/.exec(String(raw)) ?? [];
      if (row === undefined) throw new Refusal("notAMove", { text: excerpt(raw) });
      return { row: Number(row) - 1, take: count(readWhole(take)) };
    },
    write: ({ row, take }) => `${row + 1}-${take}`,
  };
}

/** The moves shared by every game that takes from one row, up to `most` sticks at a time. */
export function takingFromOneRow<N extends Whole, P extends Rows<N>>(
  count: Counting<N>,
  most: (position: P) => Whole,
): {
  moves(position: P): Iterable<Take<N>>;
  allows(position: P, move: Take<N>): boolean;
  apply(position: P, move: Take<N>): P;
  notation: Field<Take<N>>;
} {
  return {
    *moves(position) {
      const { heaps } = position;
      const longest = heaps.reduce<Whole>((best, heap) => (heap > best ? heap : best), 0);
      // Rounding a huge limit is harmless: no caller counts that far.
      const limit = Math.min(Number(most(position)), Number(longest));
      for (let size = 1; size <= limit; size++) {
        const take = count(BigInt(size));
        for (let row = 0; row < heaps.length; row++) {
          if (take <= (heaps[row] ?? 0)) yield { row, take };
        }
      }
    },
    allows: (position, { row, take }) =>
      (typeof take === "bigint" || Number.isInteger(take)) &&
      take >= 1 &&
      take <= most(position) &&
      take <= (position.heaps[row] ?? 0),
    apply: (position, { row, take }) => ({
      ...position,
      heaps: position.heaps.map((heap, index) =>
        index === row ? count(BigInt(heap) - BigInt(take)) : heap,
      ),
    }),
    notation: takeNotation(count),
  };
}

/** The rows that matter: empty ones dropped, the rest ascending. */
export function sortedRows<N extends Whole>(heaps: readonly N[]): N[] {
  return heaps.filter((heap) => heap > 0).sort((a, b) => (a < b ? -1 : Number(a > b)));
}
