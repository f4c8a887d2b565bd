import { defineNotebook } from "@/state/notebook";
import { type Game, gameOf } from "@/solver/game";
import { nim } from "@/solver/games/nim/rules";
import type { Rows, Take } from "@/solver/rows";

export const PUZZLE: Rows = { heaps: [1, 3, 5, 7] };

/** Nim as this lesson plays it: the last stick loses. */
export const game: Game<Rows, Take> = gameOf(nim, "misere");

export const notebook = defineNotebook(
  {},
  {
    openings: () => [...nim.moves(PUZZLE)].length,
    openingsAndReplies: () =>
      [...nim.moves(PUZZLE)].flatMap((move) => [...nim.moves(nim.apply(PUZZLE, move))]).length,
  },
);
