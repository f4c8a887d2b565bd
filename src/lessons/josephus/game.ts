import { gameOf } from "@/solver/game";
import { josephus } from "@/solver/games/josephus/rules";
import type { Rows } from "@/solver/rows";
import { eliminationOrder } from "@/solver/games/josephus/theorem";

export const GAME = gameOf(josephus, "normal");

/** The last column that the figures draw. */
export const MOST_STONES = 15;

export function loadOf(x: number, y: number): Rows {
  return { heaps: [x, y] };
}

export function survivorOf(count: number): number {
  return eliminationOrder(count).at(-1) ?? 1;
}
