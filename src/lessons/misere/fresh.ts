import { range } from "d3-array";
import type { Rows } from "@/solver/rows";
import { type Random, between } from "@/solver/random";

/** Some singles, then some big rows. Rows drawn evenly would seldom come near the end of a game. */
export function freshRows(random: Random, singles: number, big: number): Rows {
  const sizes = range(big).map(() => between(random, 2, 7));
  return { heaps: [...range(singles).map(() => 1), ...sizes.sort((a, b) => a - b)] };
}

/** Two to five rows, from any stage of a game. */
export function freshMixture(random: Random): Rows {
  const big = between(random, 0, 3);
  return freshRows(random, between(random, big < 2 ? 2 : 0, big === 0 ? 5 : 4 - big), big);
}
