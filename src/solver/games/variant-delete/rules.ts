import { pairs } from "../../families/deleting/pieces";
import { type DeleteRules, deleting, solvedBy } from "../../families/deleting/rules";
import { heapsField, inNumbers } from "../../input/fields";
import { isOdd } from "../../families/deleting/theorems";

const rules = deleting(() => ({ fewest: 1, most: 1, parts: 2 }));

/** Delete one of two heaps, and split the other in two (OEIS A053398). */
export const variantDelete: DeleteRules = {
  id: "variant-delete",
  example: { heaps: "7,10" },
  ...rules,
  fields: { heaps: heapsField(inNumbers, { rows: { least: 2, most: 2 }, sticks: { least: 1 } }) },
  heapCount: 2,
  formula: solvedBy(rules, {
    isLosing: (heaps) => heaps.every(isOdd),
    *winningMoves([first = 1, second = 1]) {
      if (!isOdd(first)) for (const pieces of pairs(first, 1, 2)) yield [pieces, []];
      if (!isOdd(second)) for (const pieces of pairs(second, 1, 2)) yield [[], pieces];
    },
  }),
};
