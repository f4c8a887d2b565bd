import type { Carving } from "@/solver/families/deleting/pieces";
import type { DeleteRules } from "@/solver/families/deleting/rules";
import type { Game } from "@/solver/game";
import type { Rows } from "@/solver/rows";
import { between } from "@/solver/random";
import type { Exercise } from "@/match/exercises/exercise";
import { useWords } from "@/match/words";
import { Board } from "./Board";
import { deletingWords } from "./words";

export type DeleteGame = Game<Rows, Carving>;

/** The largest heap that a link may put in a lesson's board. */
export const MOST_STICKS = 32;

/** All of an exercise but its hints. Fresh ones have as many heaps, none far above the largest. */
export function useExercise(
  game: DeleteGame,
  heaps: readonly number[],
): Omit<Exercise<Rows, Carving>, "hints"> {
  const largest = Math.max(...heaps) + 2;
  return {
    game,
    start: { heaps },
    View: Board,
    words: useWords(deletingWords(game.rules as DeleteRules)),
    bounds: { rows: { least: heaps.length, most: heaps.length }, sticks: { most: MOST_STICKS } },
    fresh: (random) => ({ heaps: heaps.map(() => between(random, 1, largest)) }),
  };
}
