import { gameOf } from "@/solver/game";
import { type PassRows, pass } from "@/solver/games/pass/rules";
import { nimThird, passThirds } from "@/solver/games/pass/theorem";
import type { SheetMarks } from "@/kit/charts/Sheet";

export const PASSING = gameOf(pass, "normal");

export function withPass(...heaps: number[]): PassRows {
  return { heaps, passLeft: true };
}

/** The sheet on which the third row has `level` sticks. Shaded cells win by shortening that row. */
export function sheetOf(level: number, most: number, passLeft: boolean): SheetMarks {
  const third = passLeft ? passThirds(most) : nimThird;
  return {
    most,
    losing: (x, y) => third(x, y) === level,
    shaded: (x, y) => third(x, y) < level,
  };
}
