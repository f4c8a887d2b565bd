import { type DeleteRules, deleting } from "../../families/deleting/rules";
import { heapsField, inNumbers } from "../../input/fields";
import { deleteValue, splitsEmptying } from "./theorem";

/** Delete one of two heaps. Throw away a stick of the other, and split the rest; a piece may be empty. */
export const deleteNim: DeleteRules = {
  id: "delete",
  closedForm: true,
  example: { heaps: "6,9" },
  ...deleting(() => ({ fewest: 1, most: 1, parts: 2, discards: true })),
  fields: { heaps: heapsField(inNumbers, { rows: { least: 2, most: 2 } }) },
  heapCount: 2,
  formula: {
    covers: (_, play) => play === "normal",
    outcome: ({ heaps }) => (deleteValue(heaps) === 0 ? "P" : "N"),
    grundy: ({ heaps }) => deleteValue(heaps),
    *winningMoves({ heaps: [first = 0, second = 0] }) {
      for (const pieces of splitsEmptying(first, 0)) yield [pieces, []];
      for (const pieces of splitsEmptying(second, 0)) yield [[], pieces];
    },
  },
};
