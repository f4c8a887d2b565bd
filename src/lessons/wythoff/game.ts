import { range } from "d3-array";
import { gameOf } from "@/solver/game";
import { wythoff } from "@/solver/games/wythoff/rules";
import type { Square } from "@/solver/games/wythoff/sieve";
import { safePair } from "@/solver/games/wythoff/theorem";

export const QUEEN = gameOf(wythoff, "normal");

export function pairOf(gap: number): Square {
  const [small, large] = safePair(BigInt(gap));
  return [Number(small), Number(large)];
}

/** The losing pairs that fit on a board up to `most`, in order of their gap. */
export function pairsWithin(most: number): Square[] {
  return range(Math.ceil(most / 2) + 1)
    .map(pairOf)
    .filter(([, large]) => large <= most);
}

/** Each pair and its mirror image. */
export function mirrored(pairs: readonly Square[]): Square[] {
  return pairs.flatMap(([x, y]): Square[] =>
    x === y
      ? [[x, y]]
      : [
          [x, y],
          [y, x],
        ],
  );
}
