import type { Carving } from "../../families/deleting/pieces";
import { type DeleteRules, deleting, solvedBy } from "../../families/deleting/rules";
import { firstColumnUnder, lessOne, onesIn, splitsEmptying } from "../delete/theorem";
import { THICK, scansEmpty } from "./theorem";

/** The winning moves that split the heap at one index and delete the heap at another. */
function* winsBy(heaps: readonly number[], split: number, deleted: number): Iterable<Carving> {
  const rows = lessOne(heaps);
  const row = rows[split] ?? 0;
  const kept = rows.filter((_, index) => index !== split && index !== deleted);
  // Below the column that they empty, the pieces have one 1 more than their heap in each column.
  const column = firstColumnUnder([row, ...kept], THICK - 1);
  if (onesIn(kept, column) > 0) return;
  for (const pieces of splitsEmptying(row, column)) {
    yield heaps.map((heap, index) =>
      index === split ? pieces.map((piece) => piece + 1) : index === deleted ? [] : [heap],
    );
  }
}

const rules = deleting(() => ({ fewest: 1, most: 1, parts: 2 }));

/** Delete one heap, and split another in two (arXiv:2411.19453). */
export const singleDelete: DeleteRules = {
  id: "single-delete",
  example: { heaps: "4,6,7,10" },
  ...rules,
  formula: solvedBy(rules, {
    upTo: 4,
    isLosing: scansEmpty,
    *winningMoves(heaps) {
      for (const split of heaps.keys()) {
        for (const deleted of heaps.keys()) {
          if (deleted !== split) yield* winsBy(heaps, split, deleted);
        }
      }
    },
  }),
};
