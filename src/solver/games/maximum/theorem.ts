// Maximum and Minimum Nim: Levine, Fractal Sequences and Restricted Nim, arXiv:math/0409408.
import { bitLength, oddPart } from "../../binary";
import { requireCells } from "../../cache";

/** Whether f rises by 0 or 1 at each step up to `to`, counting f(0) as 0. */
export function risesGently(f: (n: number) => number, to: number): boolean {
  requireCells(to + 1);
  for (let n = 1, before = 0; n <= to; before = f(n++)) {
    if (f(n) !== before && f(n) !== before + 1) return false;
  }
  return true;
}

/**
 * Maximum Nim up to `to`, or nothing unless f rises gently. The values of n − f(n), …, n are 0, …,
 * f(n) in some order: a window that grows gains a new value, and one that slides regains the lost one.
 */
export function maximumRecurrence(f: (n: number) => number, to: number): number[] | undefined {
  if (!risesGently(f, to)) return undefined;
  const g = [0];
  for (let n = 1, before = 0; n <= to; before = f(n++)) {
    g.push(f(n) > before ? f(n) : (g[n - f(n) - 1] ?? 0));
  }
  return g;
}

/** Whether each term is the first with its value. Delete those, and a fractal sequence is itself. */
export function firstOccurrences(values: ArrayLike<number>): boolean[] {
  const met = new Set<number>();
  return Array.from(values, (value) => met.size < met.add(value).size);
}

/** Take less than half, f = ⌊(n − 1)/2⌋. The recurrence reads g(2m + 1) = m and g(2m) = g(m). */
export function underHalfValue(n: number): number {
  return Math.floor(oddPart(n) / 2);
}

/** Take at most half, f = ⌊n/2⌋: the same values, one heap earlier. */
export function upToHalfValue(n: number): number {
  return underHalfValue(n + 1);
}

/** Minimum Nim, taking at least half: the options of n are 0, …, ⌊n/2⌋, so each doubling adds 1. */
export function atLeastHalfValue(n: number): number {
  return bitLength(n);
}

/** The one heap above 0 with these values when taking less than half, and at least half. */
export function heapWithValues(underHalf: number, atLeastHalf: number): number | undefined {
  const odd = 2 * underHalf + 1;
  return atLeastHalf < bitLength(odd) ? undefined : odd * 2 ** (atLeastHalf - bitLength(odd));
}
