import { paths } from "../../families/deleting/paths";
import { type Pieces, partitions } from "../../families/deleting/pieces";
import { type DeleteRules, deleting, solvedBy } from "../../families/deleting/rules";
import { hourOf, isSafe, periodOf } from "../../families/deleting/theorems";

/** The ways to split an unsafe heap into safe pieces: share out its whole periods, then its hour. */
function* safeSplits(heap: number, count: number): Iterable<Pieces> {
  const [period, total] = [periodOf(count), hourOf(heap, count)];
  for (const laps of partitions((heap - total) / period, count, 0)) {
    const shares = paths<{ hour: number; left: number }>(count, function* (index, before) {
      const left = before?.left ?? total;
      const after = count - index - 1;
      // Pieces with as many laps as this one come next, and must be no smaller.
      const tied = laps.lastIndexOf(laps[index] ?? 0) - index;
      const least = laps[index] === laps[index - 1] ? (before?.hour ?? 1) : 1;
      const most = Math.min(count - 1, (left - (after - tied)) / (tied + 1));
      for (let hour = Math.max(least, left - after * (count - 1)); hour <= most; hour++) {
        yield { hour, left: left - hour };
      }
    });
    for (const share of shares) yield share.map(({ hour }, at) => (laps[at] ?? 0) * period + hour);
  }
}

const rules = deleting((count) => ({ fewest: 1, most: 1, parts: count }));

/** Delete all of the n heaps but one, and split that one into n (arXiv:2301.12964). */
export const allButOneDelete: DeleteRules = {
  id: "all-but-one-delete",
  example: { heaps: "7,8,10" },
  ...rules,
  formula: solvedBy(rules, {
    isLosing: (heaps) => heaps.every((heap) => isSafe(heap, heaps.length)),
    *winningMoves(heaps) {
      for (const heap of new Set(heaps)) {
        if (isSafe(heap, heaps.length)) continue;
        const row = heaps.indexOf(heap);
        for (const pieces of safeSplits(heap, heaps.length)) {
          yield heaps.map((_, index) => (index === row ? pieces : []));
        }
      }
    },
  }),
};
