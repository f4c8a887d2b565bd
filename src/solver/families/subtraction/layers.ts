import type { Progress } from "../../ruleset";

/** Sets to 1 every heap in `hot` that can move to a heap left at 0, working upwards. */
export type Heating = (hot: Uint8Array, progress?: Progress) => void;

/** 1 for each heap up to `to` that `heat` leaves cold. */
export function coldBy(heat: Heating, to: number, progress?: Progress): Uint8Array {
  const marks = new Uint8Array(to + 1);
  heat(marks, progress);
  for (let heap = 0; heap <= to; heap++) marks[heap] = 1 - (marks[heap] as number);
  progress?.(1);
  return marks;
}

/**
 * Eppstein (arXiv:1804.06515): once the heaps of smaller value are marked hot beforehand, the
 * cold heaps are those of the next Grundy value.
 */
export function grundyBy(heat: Heating, to: number, progress?: Progress): Uint16Array {
  const values = new Uint16Array(to + 1);
  const valued = new Uint8Array(to + 1);
  const hot = new Uint8Array(to + 1);
  for (let value = 0, count = 0; count <= to; value++) {
    const done = count / (to + 1);
    hot.set(valued);
    heat(hot, progress && (() => progress(done)));
    for (let heap = hot.indexOf(0); heap >= 0; heap = hot.indexOf(0, heap + 1)) {
      values[heap] = value;
      valued[heap] = 1;
      count++;
    }
  }
  progress?.(1);
  return values;
}
