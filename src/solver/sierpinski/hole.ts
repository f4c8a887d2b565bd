import { bundlesOf } from "../bundles";
import { nimSum } from "../nim-sum";

/** The largest power of 2 that fits in a count, or 1. */
export const largestBundle = (count: number): number => Number(bundlesOf(count)[0] ?? 1);

/** Where zooming in on a winning position stops: the size that is high there, and what is left of each heap. */
export function holeAround(heaps: readonly number[]): { size: number; left: number[] } {
  const size = largestBundle(Number(nimSum(heaps)));
  return { size, left: heaps.map((heap) => heap % (2 * size)) };
}
