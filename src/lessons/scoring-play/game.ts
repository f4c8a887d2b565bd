import { rounded } from "@/solver/decimal";
import type { Cut } from "@/solver/games/octal/rules";
import { type PointRows, scoringOctal, subtracting } from "@/solver/games/scoring-octal/rules";
import { lineOfPlay } from "@/solver/payoff";
import { scoringSubtraction } from "@/solver/games/scoring-octal/theorem";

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

export const RUNNERS = ["greedy", "best"] as const;
export type Runner = (typeof RUNNERS)[number];

/** The takes of a whole game, in which the runner opens and the rival plays perfectly. */
export function takesOf(runner: Runner, heap: number): number[] {
  const sizes = scoringSubtraction(SET);
  function greedy({ heaps: [left = 0] }: PointRows, turn: number): Cut | undefined {
    const take = runner === "greedy" && turn % 2 === 0 ? sizes.greedyTake(left) : undefined;
    return take === undefined ? undefined : { row: 0, take, split: 0 };
  }
  return lineOfPlay(GAME, subtracting(SET, [heap]), greedy).map(({ take }) => take);
}

/** What the runner and the rival have taken. */
export function totalsOf(takes: readonly number[]): [number, number] {
  const total = (seat: number): number =>
    takes.reduce((sum, take, turn) => (turn % 2 === seat ? sum + take : sum), 0);
  return [total(0), total(1)];
}
