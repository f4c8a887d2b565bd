import { gameOf } from "@/solver/game";
import { type PassRows, pass } from "@/solver/games/pass/rules";
import { nimThird, passThirds } from "@/solver/games/pass/theorem";

export const PASSING = gameOf(pass, "normal");

export function withPass(...heaps: number[]): PassRows {
  return { heaps, passLeft: true };
}

/** The third row that makes two rows of at most `most` sticks a losing position. */
export function thirdsUpTo(most: number, passLeft: boolean): (x: number, y: number) => number {
  return passLeft ? passThirds(most) : nimThird;
}
