import { gameOf } from "@/solver/game";
import { type Stacks, building } from "@/solver/games/building/rules";
import { wholeField } from "@/solver/input/fields";
import type { Outcome } from "@/solver/ruleset";

/** With no more than this in a figure, its search is over within a frame or two. */
export const MOST = { tokens: 18, stacks: 5 };

/** The lines that the triangle of splits shows. */
export const SPLIT_LINES = { least: 1, most: 15 };

export const game = gameOf(
  { ...building, fields: { ...building.fields, toPlace: wholeField(0, MOST.tokens) } },
  "normal",
);

export function emptyStacks(toPlace: number, stacks: number): Stacks {
  return { heaps: new Array<number>(stacks).fill(0), toPlace };
}

/** The verdict on each way to share `half` tokens between two stacks, beside a stack of `half`. */
export function splitsOf(half: number): Outcome[] {
  return Array.from({ length: half + 1 }, (_, a) =>
    game.outcome({ heaps: [a, half - a, half], toPlace: 0 }),
  );
}
