import { lineMex } from "../../line-mex";
import type { Play } from "../../ruleset";
import { squareTable } from "../../square-table";

/** With the pass unused, the one heap that makes a losing pair with `heap`: 1 and 2, 3 and 4, … */
export function passPartner(heap: number): number {
  return heap === 0 ? 0 : heap % 2 === 1 ? heap + 1 : heap - 1;
}

/** The third heap that makes x and y losing in plain Nim. Heaps here are far below 2³¹. */
export function nimThird(x: number, y: number, play: Play = "normal"): number {
  return x ^ y ^ Number(play === "misere" && x < 2 && y < 2);
}

/**
 * Gives the one third heap that makes x and y losing with the pass unused, for x and y up to `to`.
 * It is the least that no smaller x or y has used, and from which passing does not win.
 */
export function passThirds(to: number, play: Play = "normal"): (x: number, y: number) => number {
  const also = (x: number, y: number): number[] => {
    if (x + y > 0) return [nimThird(x, y, play)];
    // Nobody may pass at an empty table, where the ending alone decides.
    return play === "normal" ? [] : [0, nimThird(0, 0, play)];
  };
  return squareTable(`pass ${play}`, to, (most) => lineMex(most, { also }));
}
