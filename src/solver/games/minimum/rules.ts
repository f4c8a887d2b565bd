import { requireCells } from "../../cache";
import type { Play, Progress, Ruleset, Values } from "../../ruleset";
import { atLeastHalfValue } from "../maximum/theorem";
import { type FormulaRows, STRIDE, heapLimit, limitedHeaps } from "../../families/limited-heaps";
import type { Take } from "../../rows";
import type { HeapValues } from "../../sums";
import { span } from "../../takes";

/**
 * Heaps 0 to `to` under any limit: Grundy values, or in misère play 0 for a loss and 1 for a win.
 * The options of a heap are all the heaps below some size, so only first occurrences matter.
 */
export function minimumValues(
  limit: string,
  to: number,
  play: Play = "normal",
  progress?: Progress,
): Values {
  requireCells(to + 1);
  const f = heapLimit(limit);
  const values = new Uint32Array(to + 1);
  // Values first occur in order, so the mex of the heaps below n is the number of values among them.
  const mexBelow = new Uint32Array(to + 2);
  for (let heap = 0, firstLoss = Infinity; heap <= to; heap++) {
    const options = heap - f(heap);
    if (play === "normal") {
      const value = mexBelow[options] as number;
      values[heap] = value;
      mexBelow[heap + 1] = Math.max(mexBelow[heap] as number, value + 1);
    } else if (options === 0 || firstLoss < options) {
      values[heap] = 1;
    } else {
      firstLoss = Math.min(firstLoss, heap);
    }
    if (heap % STRIDE === 0) progress?.(heap / (to + 1));
  }
  return values;
}

const atLeastHalf: HeapValues = {
  of: atLeastHalfValue,
  *worth(digits, least, most) {
    const smallest = Math.max(least, Math.floor(2 ** (digits - 1)));
    for (let heap = Math.min(most, 2 ** digits - 1); heap >= smallest; heap--) yield heap;
  },
};

/** Minimum Nim: take more than `limit` from one row. */
export const minimum: Ruleset<FormulaRows, Take> = limitedHeaps({
  id: "minimum",
  example: { heaps: "3,6,11", limit: "floor((n-1)/2)" },
  takes: (heap, limit) => span(limit + 1, heap),
  values: minimumValues,
  closedForms: new Map([["(n-1)/2", atLeastHalf]]),
});
