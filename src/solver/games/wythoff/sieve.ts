import type { Play } from "../../ruleset";
import { outcomeAmong } from "../../search";
import { squareTable } from "../../square-table";

/** A square of the board: the two heaps. */
export type Square = readonly [number, number];

/** The largest heap that is solved with blocks. */
export const MOST_BLOCKED = 2_000;

/** Each line counts the losing squares seen on it, so a square is settled in one step. */
function sieve(to: number, blocks: number, play: Play): Uint8Array {
  const side = to + 1;
  const values = new Uint8Array(side * side).fill(1);
  const [rows, diagonals] = [new Uint16Array(side), new Uint16Array(2 * side)];
  for (let x = 0, lowest = 0; x <= to; x++) {
    // Once a line holds more losing squares than can be forbidden, the rest of it is winning.
    while ((rows[lowest] ?? 0) > blocks) lowest++;
    for (let y = lowest, column = 0; y <= to && column <= blocks; y++) {
      const inRow = rows[y] as number;
      const onDiagonal = diagonals[to + x - y] as number;
      const options = x + y + Math.min(x, y);
      if (outcomeAmong(options, column + inRow + onDiagonal, blocks, play) === "N") continue;
      values[x * side + y] = 0;
      column++;
      rows[y] = inRow + 1;
      diagonals[to + x - y] = onDiagonal + 1;
    }
  }
  return values;
}

/** Tells whether a square up to `to` is losing for a mover who has yet to be blocked. */
export function safeSquares(
  to: number,
  blocks: number,
  play: Play,
): (x: number, y: number) => boolean {
  const at = squareTable(`wythoff ${blocks} ${play}`, to, (most) => sieve(most, blocks, play));
  return (x, y) => at(x, y) === 0;
}

/** The squares that the queen can reach and that pass `test`, the nearest first. */
export function* reachable(
  [x, y]: Square,
  test: (x: number, y: number) => boolean = () => true,
): Iterable<Square> {
  for (let step = 1; step <= Math.max(x, y); step++) {
    if (step <= x && test(x - step, y)) yield [x - step, y];
    if (step <= y && test(x, y - step)) yield [x, y - step];
    if (step <= x && step <= y && test(x - step, y - step)) yield [x - step, y - step];
  }
}

/** The losing squares that the queen can reach. */
export function safeOptions(from: Square, blocks: number, play: Play): Square[] {
  return [...reachable(from, safeSquares(Math.max(...from), blocks, play))];
}
