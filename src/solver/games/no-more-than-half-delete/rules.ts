import { distinctCarvings } from "../../families/deleting/distinct";
import { countsFrom } from "../../families/deleting/paths";
import { type Carving, pairs } from "../../families/deleting/pieces";
import { type DeleteRules, deleting, solvedBy } from "../../families/deleting/rules";
import { halvings, isOdd, noMoreThanHalfLosing } from "../../families/deleting/theorems";

/** The moves after which every heap can be halved exactly `level` times. */
function movesTo(level: number, heaps: readonly number[]): Iterable<Carving> {
  const unit = 2 ** level;
  const splits = (heap: number): boolean => heap % (2 * unit) === 0;
  const stays = (heap: number): boolean => heap % (2 * unit) === unit;
  const [splittable, keepable] = [countsFrom(heaps, splits), countsFrom(heaps, stays)];
  return distinctCarvings(heaps, function* (heap, index, { made }) {
    const [twos = 0, ones = 0] = [splittable[index + 1], keepable[index + 1]];
    const fits = (count: number): boolean => {
      const wanted = heaps.length - made - count;
      return wanted >= 0 && wanted <= 2 * twos + ones && (ones > 0 || !isOdd(wanted));
    };
    if (splits(heap) && fits(2)) yield* pairs(heap, unit, 2 * unit);
    if (stays(heap) && fits(1)) yield [heap];
    if (fits(0)) yield [];
  });
}

const rules = deleting((count) => ({ fewest: 1, most: Math.floor(count / 2), parts: 2 }));

/** Delete up to half of the heaps, and split as many others in two (arXiv:2301.12964). */
export const noMoreThanHalfDelete: DeleteRules = {
  id: "no-more-than-half-delete",
  example: { heaps: "3,4,7,10" },
  ...rules,
  formula: solvedBy(rules, {
    isLosing: noMoreThanHalfLosing,
    *winningMoves(heaps) {
      for (const level of new Set(isOdd(heaps.length) ? heaps.map(halvings) : [0])) {
        yield* movesTo(level, heaps);
      }
    },
  }),
};
