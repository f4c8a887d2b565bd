import { bitLength } from "../../binary";
import type { Progress } from "../../ruleset";
import { convolverWith, rootsUpTo } from "./convolution";
import { type Heating, coldBy, grundyBy } from "./layers";
import { type SubtractionSet, membersUpTo } from "./set";

/** A range this short is sieved, since a transform of it would cost more than it saves. */
const SHORTEST = 64;

/** A step of the halving, over the heaps from `start` up to but not including `end`. */
export type HalvingStep = { readonly start: number; readonly end: number } & (
  | { readonly kind: "split"; readonly middle: number }
  | { readonly kind: "settle" }
  /** `counts[i]` is how many cold heaps of the lower half the heap `middle + i` can move to. */
  | { readonly kind: "convolve"; readonly middle: number; readonly counts: ArrayLike<number> }
);

/**
 * Eppstein (arXiv:1804.06515): solve the lower half of a range, convolve its cold heaps with the
 * set to heat the upper half, then solve the upper half. Ranges of `shortest` heaps are not split.
 */
export function halving(
  set: SubtractionSet,
  to: number,
  shortest = SHORTEST,
  watch?: (step: HalvingStep) => void,
): Heating {
  const whole = 2 ** bitLength(to);
  const takes = membersUpTo(set, to);
  const shortTakes = takes.filter((take) => take < shortest);
  const roots = rootsUpTo(whole);
  const room = new Int32Array(whole);
  const convolvers = new Map<number, (terms: Int32Array) => void>();

  // What wraps round in a cyclic convolution of this length lands in the lower half, which is unread.
  function convolver(length: number): (terms: Int32Array) => void {
    let convolve = convolvers.get(length);
    if (convolve === undefined) {
      const kernel = new Int32Array(length);
      for (const take of takes) if (take < length) kernel[take] = 1;
      convolve = convolverWith(kernel, roots);
      convolvers.set(length, convolve);
    }
    return convolve;
  }

  function heatUpperHalf(hot: Uint8Array, start: number, middle: number, end: number): void {
    const half = middle - start;
    const terms = room.subarray(0, 2 * half).fill(0);
    for (let at = 0; at < half; at++) terms[at] = 1 - (hot[start + at] as number);
    if (terms.includes(1)) convolver(2 * half)(terms);
    for (let heap = middle; heap < end; heap++) if (terms[heap - start] !== 0) hot[heap] = 1;
    watch?.({ kind: "convolve", start, middle, end, counts: terms.slice(half, end - start) });
  }

  function solve(hot: Uint8Array, start: number, length: number, progress?: Progress): void {
    const end = Math.min(start + length, to + 1);
    const middle = start + length / 2;
    if (length <= shortest) {
      for (let heap = start; heap < end; heap++) {
        if (hot[heap] !== 0) continue;
        for (const take of shortTakes) if (heap + take < end) hot[heap + take] = 1;
      }
      watch?.({ kind: "settle", start, end });
    } else if (middle >= end) {
      solve(hot, start, length / 2, progress);
    } else {
      watch?.({ kind: "split", start, middle, end });
      solve(hot, start, length / 2, progress);
      if (length >= SHORTEST ** 2) progress?.(middle / (to + 1));
      heatUpperHalf(hot, start, middle, end);
      solve(hot, middle, length / 2, progress);
    }
  }

  return (hot, progress) => solve(hot, 0, whole, progress);
}

export function coldByHalving(set: SubtractionSet, to: number, progress?: Progress): Uint8Array {
  return coldBy(halving(set, to), to, progress);
}

export function grundyByHalving(set: SubtractionSet, to: number, progress?: Progress): Uint16Array {
  return grundyBy(halving(set, to), to, progress);
}
