import { type Game, gameOf } from "@/solver/game";
import { nim } from "@/solver/games/nim/rules";
import type { Rows, Take } from "@/solver/rows";
import { type Field, type HeapBounds, heapsField, inNumbers } from "@/solver/input/fields";

export const game: Game<Rows, Take> = gameOf(nim, "normal");

/** One row is the sum of the others here, */
export const ADDS_UP = [2, 3, 5];
/** and here none is. */
export const DOES_NOT_ADD_UP = [3, 5, 6];
export const SURPRISE = [2, 4, 5];
export const PUZZLE = [1, 3, 5, 7];

export const LONGEST_ON_SHELF = 7;

/** Four columns of bundles are as many as a phone can hold. */
const LONGEST_BUNDLED = 15;
export const BOUNDS: HeapBounds = {
  rows: { least: 2, most: 6 },
  sticks: { most: LONGEST_BUNDLED },
};
export const bundledRows: Field<readonly number[]> = heapsField(inNumbers, BOUNDS);
