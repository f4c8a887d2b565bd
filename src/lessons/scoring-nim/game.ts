import { gameOf } from "@/solver/game";
import { nim } from "@/solver/games/nim/rules";
import type { Take } from "@/solver/rows";
import { type BonusRows, scoringNim } from "@/solver/games/scoring-nim/rules";
import { greedyMove } from "@/solver/games/scoring-nim/greedy";

export const GAME = scoringNim.scoredGame();

export function rowsAt(heaps: readonly number[], bonus: number): BonusRows {
  return { heaps, bonus: String(bonus) };
}

/** The position that the lesson keeps returning to. */
export const PUZZLE = { heaps: [5, 4, 2], bonus: 3 } as const;
export const START = rowsAt(PUZZLE.heaps, PUZZLE.bonus);

/** The puzzle's three openings: the largest, the one that wins plain Nim, and the best. */
export const OPENINGS = {
  greedy: greedyMove(START),
  nim: gameOf(nim, "normal").winningMoves(START, 1)[0] as Take,
  other: GAME.winningMoves(START, 1)[0] as Take,
};
