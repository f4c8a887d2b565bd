import { defineNotebook } from "@/state/notebook";
import { rounded } from "@/solver/decimal";
import { zigzagOf } from "@/solver/games/scoring-nim/zigzag";
import { GAME, OPENINGS, PUZZLE, START, rowsAt } from "./game";

const leadAfter = (opening: keyof typeof OPENINGS): number =>
  rounded(GAME.scores.payoffOf(START, OPENINGS[opening]));

/** Asks the search, because a zigzag takes the shape theorem for granted. */
function bendsAtHalf(heaps: readonly number[]): boolean {
  const at = (bonus: number): number => rounded(GAME.scores.payoff(rowsAt(heaps, bonus)));
  return at(0) + at(1) !== 2 * at(0.5);
}

export const notebook = defineNotebook(
  {},
  {
    opening: () =>
      (["greedy", "nim"] as const).find((name) => leadAfter(name) === leadAfter("other")) ??
      "other",
    bestTake: () => OPENINGS.other.take,
    bestLead: () => leadAfter("other"),
    greedyLead: () => leadAfter("greedy"),
    nimLead: () => leadAfter("nim"),
    half: () => (bendsAtHalf(PUZZLE.heaps) ? "yes" : "never"),
    bends: () => zigzagOf(PUZZLE.heaps).breakpoints.length,
  },
);
