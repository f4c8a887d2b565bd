import { lineOfPlay } from "../../payoff";
import type { Cut } from "../octal/rules";
import { type PointRows, scoringOctal, subtracting } from "./rules";
import { scoringSubtraction } from "./theorem";

/** Two ways to play one heap: always the largest take, or the best. */
export const RUNNERS = ["greedy", "best"] as const;
export type Runner = (typeof RUNNERS)[number];

/** The takes of a whole game, in which the runner opens and the rival plays perfectly. */
export function takesOf(set: readonly number[], runner: Runner, heap: number): number[] {
  const sizes = scoringSubtraction(set);
  function greedy({ heaps: [left = 0] }: PointRows, turn: number): Cut | undefined {
    const take = runner === "greedy" && turn % 2 === 0 ? sizes.greedyTake(left) : undefined;
    return take === undefined ? undefined : { row: 0, take, split: 0 };
  }
  return lineOfPlay(scoringOctal.scoredGame(), subtracting(set, [heap]), greedy).map(
    ({ take }) => take,
  );
}

/** What the runner and the rival have taken. */
export function totalsOf(takes: readonly number[]): [number, number] {
  const total = (seat: number): number =>
    takes.reduce((sum, take, turn) => (turn % 2 === seat ? sum + take : sum), 0);
  return [total(0), total(1)];
}
