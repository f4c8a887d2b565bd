import { group, least } from "d3-array";
import { box } from "@/solver/box";
import type { Rows } from "@/solver/rows";
import type { Outcome } from "@/solver/ruleset";
import { type Point, WIDTH } from "./geometry";
import { PUZZLE, game, sticksIn } from "./positions";

export interface Cell extends Point, Rows {
  /** Nothing for the puzzle, nor for its options, whose colours would give its own away. */
  readonly outcome: Outcome | undefined;
}

const PITCH = 13.4;
const LINE = 12;
const BETWEEN_LEVELS = 3;
const PER_LINE = Math.floor(WIDTH / PITCH);

function layWave(): { levels: Cell[][]; height: number } {
  const { rules } = game;
  const options = [...rules.moves(PUZZLE)].map((move) => rules.apply(PUZZLE, move));
  // By key, because the same rows in another order would tell just as much.
  const secret = new Set([PUZZLE, ...options].map((position) => rules.key(position)));
  const bySticks = group(
    box(PUZZLE.heaps).map((heaps) => ({ heaps })),
    sticksIn,
  );
  const levels: Cell[][] = [];
  let top = LINE;
  for (let sticks = sticksIn(PUZZLE); sticks >= 0; sticks--) {
    const level = bySticks.get(sticks) ?? [];
    const lines = Math.ceil(level.length / PER_LINE);
    const across = Math.ceil(level.length / lines);
    const y = top;
    levels[sticks] = level.map((position, index) => {
      const line = Math.floor(index / across);
      const inLine = Math.min(across, level.length - line * across);
      return {
        ...position,
        x: WIDTH / 2 + (index - line * across - (inLine - 1) / 2) * PITCH,
        y: y + line * LINE,
        outcome: secret.has(rules.key(position)) ? undefined : game.outcome(position),
      };
    });
    top += lines * LINE + BETWEEN_LEVELS;
  }
  return { levels, height: top };
}

/** Every position of the puzzle, with `levels[n]` holding those of n sticks. */
export const wave = layWave();
export const cells: readonly Cell[] = wave.levels.flat();

/** Where a step leads: along a line, or to the nearest cell of the next one. */
export function neighbour(from: Cell, across: number, down: number): Cell {
  const ahead = cells.filter(({ x, y }) =>
    down === 0 ? y === from.y && (x - from.x) * across > 0 : (y - from.y) * down > 0,
  );
  return least(ahead, ({ x, y }) => Math.abs(y - from.y) * WIDTH + Math.abs(x - from.x)) ?? from;
}
