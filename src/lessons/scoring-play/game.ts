import { rounded } from "@/solver/decimal";
import { type PointRows, scoringOctal, subtracting } from "@/solver/games/scoring-octal/rules";
import { lineOfPlay } from "@/solver/payoff";

export const GAME = scoringOctal.scoredGame();

/** The lesson's first game, its first heap, and two heaps that are worth the same alone. */
export const SET = [4, 5];
export const HEAP = 13;
export const TWINS = [5, 8] as const;

export function leadOf(heaps: readonly number[]): number {
  return rounded(GAME.scores.payoff(subtracting(SET, heaps)));
}

/** The takes of both players, in turn, when both play their best. */
export function bestTakes(heaps: readonly number[]): number[] {
  return lineOfPlay(GAME, subtracting(SET, heaps)).map(({ take }) => take);
}

export function kayles(heaps: readonly number[]): PointRows {
  return { heaps, code: "0.77", points: ["1", "2"] };
}
