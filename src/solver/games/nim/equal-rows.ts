import { type Game, gameOf } from "../../game";
import { nim } from "./rules";
import type { Rows, Take } from "../../rows";

/** The indices of two rows of the same length. */
export type Pair = readonly [number, number];

/** `begun`, then as many more pairs of equal rows as there are. Empty rows are left out. */
export function pairUp(heaps: readonly number[], begun: readonly Pair[] = []): Pair[] {
  const pairs = [...begun];
  const used = new Set(begun.flat());
  heaps.forEach((heap, row) => {
    if (heap === 0 || used.has(row)) return;
    const twin = heaps.findIndex((other, at) => at > row && other === heap && !used.has(at));
    if (twin < 0) return;
    pairs.push([row, twin]);
    used.add(twin);
  });
  return pairs;
}

/** The position with the rows of `pairs` emptied, so that the others keep their places. */
export function cancel(heaps: readonly number[], pairs: readonly Pair[] = pairUp(heaps)): number[] {
  const paired = pairs.flat();
  return heaps.map((heap, row) => (paired.includes(row) ? 0 : heap));
}

const normal = gameOf(nim, "normal");

/**
 * Normal Nim for a player who ignores equal rows. Of the winning moves it offers only those in
 * rows without a partner; a winning position always has one.
 */
export const cancellingNim: Game<Rows, Take> = {
  ...normal,
  winningMoves: ({ heaps }, most) => normal.winningMoves({ heaps: cancel(heaps) }, most),
};
