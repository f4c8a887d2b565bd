import { bitLength } from "../../binary";
import type { Outcome } from "../../ruleset";

/** The losing positions of one total weight: those with `fewest` to `most` light stones. */
export interface Diagonal {
  readonly family: 1 | 2 | 3;
  readonly weight: number;
  readonly fewest: number;
  readonly most: number;
}

/**
 * Level n of the three families, of weight 2ⁿ⁺¹ less 1, 2 and 3.
 *
 * No move joins two of them. Within a level the stones run short, and only families 2 and 3 can
 * drop as far as family 1 of the level below, for which they lack the light stones. Any other
 * position of weight 2ⁿ to 2ⁿ⁺¹ − 2 reaches that family if it has 2n − 1 light stones. The rest
 * reach family 2 or 3: of their own level from its top two weights, and otherwise of the one below.
 */
export function losingDiagonals(n: number): Diagonal[] {
  const power = 2 ** (n + 1);
  const diagonals: Diagonal[] = [
    { family: 1, weight: power - 1, fewest: 2 * n + 1, most: power - 1 },
    { family: 2, weight: power - 2, fewest: 0, most: 0 },
    { family: 3, weight: power - 3, fewest: 1, most: 2 * n - 3 },
  ];
  return diagonals.filter(({ fewest, most }) => fewest <= most);
}

export function weightOf(heavy: number, light: number): number {
  return 2 * heavy + light;
}

/** The level whose weights run from 2ⁿ to 2ⁿ⁺¹ − 1; weight 0 belongs to level 0. */
export function levelOf(weight: number): number {
  return Math.max(0, bitLength(weight) - 1);
}

/** The family of losing positions that this one is in, if any. */
export function losingFamily(heavy: number, light: number): Diagonal["family"] | undefined {
  const W = weightOf(heavy, light);
  return losingDiagonals(levelOf(W)).find(
    ({ weight, fewest, most }) => W === weight && light >= fewest && light <= most,
  )?.family;
}

export function weightedOutcome(heavy: number, light: number): Outcome {
  return losingFamily(heavy, light) === undefined ? "N" : "P";
}
