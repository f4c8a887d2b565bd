import type { Outcome } from "../../ruleset";
import { requireChecked } from "../../checked";
import { FIBONACCI, zeckendorf } from "./zeckendorf";

export const CHECKED_FIBONACCI = { values: 1000, twoHeaps: 200 } as const;

/** Whinihan (1963): the mover loses exactly when the smallest Zeckendorf term is out of reach. */
export function fibonacciOutcome(heap: number, cap: number): Outcome {
  const [z1 = Infinity] = zeckendorf(heap);
  return cap < z1 ? "P" : "N";
}

/** Every winning take: the smallest few terms together, when the next is over twice as much. */
export function fibonacciWinningTakes(heap: number, cap: number): number[] {
  const terms = zeckendorf(heap);
  let take = 0;
  return terms.flatMap((term, index) => {
    take += term;
    return take <= cap && 2 * take < (terms[index + 1] ?? Infinity) ? [take] : [];
  });
}

/** Larsson and Rubinstein-Salzedo (arXiv:1410.0332): the values up to 3. Any other is at least 4. */
export function smallFibonacciValue(heap: number, cap: number): 0 | 1 | 2 | 3 | undefined {
  requireChecked("n", heap, CHECKED_FIBONACCI.values);
  const r = Math.min(cap, heap);
  const [z1 = Infinity, z2 = Infinity, z3 = Infinity] = zeckendorf(heap);
  if (r < z1) return 0;
  if (z1 === 1 && r < z2) return 1;
  if (z1 === 2 && r < z2) return 2;
  if ((z1 === 1 && z2 === 3 && r < z3) || (z1 === 3 && r < z2 - 1)) return 3;
  return undefined;
}

/** Larsson and Rubinstein-Salzedo (arXiv:1509.08527): two heaps, m and m + k, under one cap. */
export function twoHeapOutcome(one: number, other: number, cap: number): Outcome {
  requireChecked("n", Math.max(one, other), CHECKED_FIBONACCI.twoHeaps);
  if (cap === 0) return "P";
  const m = Math.min(one, other);
  const [z1 = Infinity, z2] = zeckendorf(Math.abs(one - other));
  const t = FIBONACCI.findLastIndex((number) => number <= cap);
  const F = (index: number): number => FIBONACCI[index] ?? Infinity;
  if (z1 !== F(t + 1)) return z1 < F(t + 1) ? "N" : "P";

  let s = 0;
  for (let sum = F(t); sum <= m; sum += F(t + s)) s++;
  if (z2 !== undefined) s = Math.min(s, FIBONACCI.indexOf(z2) - t - 2);
  return s % 2 === 0 ? "P" : "N";
}
