import { type Game, gameOf } from "@/solver/game";
import { type LimitedRows, oneRow } from "@/solver/games/one-row/rules";
import type { Take } from "@/solver/rows";
import type { Play } from "@/solver/ruleset";

export const GAMES: Readonly<Record<Play, Game<LimitedRows, Take>>> = {
  misere: gameOf(oneRow, "misere"),
  normal: gameOf(oneRow, "normal"),
};

/** The game that the lesson and the teachers' page work out in full. */
export const STICKS = 21;
export const LIMIT = 3;

export function rowOf(sticks: number, max: number = LIMIT): LimitedRows {
  return { heaps: [sticks], max };
}

export function sticksIn({ heaps }: LimitedRows): number {
  return heaps[0] ?? 0;
}

export function isLosing(sticks: number, max: number = LIMIT, play: Play = "misere"): boolean {
  return GAMES[play].outcome(rowOf(sticks, max)) === "P";
}

/** How many sticks the winning move takes: 0 when there is none. */
export function winningTake(sticks: number, max: number = LIMIT, play: Play = "misere"): number {
  return GAMES[play].winningMoves(rowOf(sticks, max), 1)[0]?.take ?? 0;
}

/** The sizes from `least` to `most`, both included. */
export function sizes(least: number, most: number): number[] {
  return Array.from({ length: most - least + 1 }, (_, index) => least + index);
}
