import { bitLength } from "../../binary";
import { requireCells } from "../../cache";
import type { Play, Progress, Ruleset, Values } from "../../ruleset";
import { underHalfValue } from "./theorem";
import { type FormulaRows, STRIDE, heapLimit, limitedHeaps } from "../../families/limited-heaps";
import type { Take } from "../../rows";
import type { HeapValues } from "../../sums";
import { span } from "../../takes";

/**
 * The options of a heap are the heaps just below it, so its mex is the least value that last
 * occurred before them. A tree of the earliest such occurrences finds that in logarithmic time.
 */
function grundyTable(f: (heap: number) => number, to: number, progress?: Progress): Uint32Array {
  let widest = 0;
  for (let heap = 1; heap <= to; heap++) widest = Math.max(widest, f(heap));
  const leaves = 2 ** bitLength(widest);
  const earliest = new Int32Array(2 * leaves).fill(-1);
  const values = new Uint32Array(to + 1);

  for (let heap = 0; heap <= to; heap++) {
    const reach = heap - f(heap);
    let node = 1;
    while (node < leaves) node = 2 * node + Number((earliest[2 * node] as number) >= reach);
    values[heap] = node - leaves;
    earliest[node] = heap;
    for (; node > 1; node >>= 1) {
      earliest[node >> 1] = Math.min(earliest[node] as number, earliest[node ^ 1] as number);
    }
    if (heap % STRIDE === 0) progress?.(heap / (to + 1));
  }
  return values;
}

function misereTable(f: (heap: number) => number, to: number, progress?: Progress): Uint8Array {
  const wins = new Uint8Array(to + 1);
  for (let heap = 0, lastLoss = -1; heap <= to; heap++) {
    const most = f(heap);
    if (most === 0 || lastLoss >= heap - most) wins[heap] = 1;
    else lastLoss = heap;
    if (heap % STRIDE === 0) progress?.(heap / (to + 1));
  }
  return wins;
}

/** Heaps 0 to `to` under any limit: Grundy values, or in misère play 0 for a loss and 1 for a win. */
export function maximumValues(
  limit: string,
  to: number,
  play: Play = "normal",
  progress?: Progress,
): Values {
  requireCells(to + 1);
  return (play === "normal" ? grundyTable : misereTable)(heapLimit(limit), to, progress);
}

/** Heap n is worth what n + `shift` is when taking under half. A window holds each value once. */
function halves(shift: number): HeapValues {
  return {
    of: (heap) => underHalfValue(heap + shift),
    *worth(value, least, most) {
      for (let size = 2 * value + 1; size - shift <= most; size *= 2) {
        if (size - shift >= least) yield size - shift;
      }
    },
  };
}

/** Maximum Nim: take at least 1 and at most `limit` from one row. */
export const maximum: Ruleset<FormulaRows, Take> = limitedHeaps({
  id: "maximum",
  example: { heaps: "9,14", limit: "floor((n-1)/2)" },
  takes: (_, limit) => span(1, limit),
  values: maximumValues,
  closedForms: new Map([
    ["(n-1)/2", halves(0)],
    ["n/2", halves(1)],
  ]),
});
