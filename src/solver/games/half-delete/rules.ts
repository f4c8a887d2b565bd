import { distinctCarvings } from "../../families/deleting/distinct";
import { countsFrom } from "../../families/deleting/paths";
import { type Carving, pairs } from "../../families/deleting/pieces";
import { type DeleteRules, deleting, solvedBy } from "../../families/deleting/rules";
import { Refusal } from "../../refusal";
import { barOf, halfLosing, isOdd } from "../../families/deleting/theorems";

/** The moves that leave more than half of the heaps under `bar`, and all of those odd. */
function movesUnder(bar: number, heaps: readonly number[]): Iterable<Carving> {
  const half = heaps.length / 2;
  const givesTwo = (heap: number): boolean => !isOdd(heap) && heap < 2 * bar;
  const twos = countsFrom(heaps, givesTwo);
  const usable = countsFrom(heaps, (heap) => givesTwo(heap) || heap > bar);
  return distinctCarvings(
    heaps,
    function* (heap, index, { split, counted }) {
      const fits = (splits: number, under: number): boolean => {
        const toSplit = half - split - splits;
        const atBest = counted + under + toSplit + Math.min(toSplit, twos[index + 1] ?? 0);
        return toSplit >= 0 && toSplit <= (usable[index + 1] ?? 0) && atBest > half;
      };
      if (fits(1, 1)) yield* pairs(heap, 1, 2, Math.min(bar - 1, heap - bar));
      if (givesTwo(heap) && fits(1, 2)) yield* pairs(heap, Math.max(1, heap - bar + 1), 2);
      if (fits(1, 0)) yield* pairs(heap, bar);
      if (fits(0, 0)) yield [];
    },
    (piece) => piece < bar,
  );
}

const rules = deleting((count) => ({ fewest: count / 2, most: count / 2, parts: 2 }));

/** Delete half of the heaps, and split each of the others in two (arXiv:2301.12964). */
export const halfDelete: DeleteRules = {
  id: "half-delete",
  example: { heaps: "3,5,6,9" },
  ...rules,
  check({ heaps: { length: count } }) {
    if (isOdd(count)) throw new Refusal("oddHeaps", { count }, "heaps");
  },
  formula: solvedBy(rules, {
    isLosing: halfLosing,
    *winningMoves(heaps) {
      for (let bar = 2; bar < 2 * Math.max(...heaps); bar *= 2) {
        for (const move of movesUnder(bar, heaps)) if (barOf(move.flat()) === bar) yield move;
      }
    },
  }),
};
