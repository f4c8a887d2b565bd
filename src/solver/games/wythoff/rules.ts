import {
  type Counting,
  type Whole,
  heapsField,
  inBigints,
  inNumbers,
  wholeField,
} from "../../input/fields";
import { readWhole } from "../../input/numbers";
import { lineMex } from "../../line-mex";
import { Refusal, excerpt } from "../../refusal";
import type { Outcome, Play, Ruleset } from "../../ruleset";
import { squareTable } from "../../square-table";
import { partnerOf, safePair } from "./theorem";
import type { Rows } from "../../rows";
import { MOST_BLOCKED, type Square, safeOptions, safeSquares } from "./sieve";

/** Two heaps, or a queen that many squares from the left and from the bottom. */
export interface Queen<N extends Whole = number> extends Rows<N> {
  readonly blocks: number;
}

/** Take `left` from the first heap and `down` from the second. */
export interface Slide<N extends Whole = number> {
  readonly left: N;
  readonly down: N;
}

/** The largest heap whose Grundy value is worked out. No formula for the values is known. */
const MOST_VALUED = 1_000;

const MOST_BLOCKS = 200;

export function squareOf({ heaps: [x = 0, y = 0] }: Rows<Whole>): Square {
  return [Number(x), Number(y)];
}

function exactly({ heaps: [x = 0, y = 0] }: Rows<Whole>): [bigint, bigint] {
  return [BigInt(x), BigInt(y)];
}

function requireWithin(position: Rows<Whole>, most: number): void {
  const large = position.heaps.find((heap) => heap > most);
  if (large !== undefined) throw new Refusal("tableSteps", { to: excerpt(large), most }, "heaps");
}

function outcome(position: Queen<Whole>, play: Play): Outcome {
  const [[x, y], square] = [exactly(position), squareOf(position)];
  const safe =
    position.blocks === 0
      ? partnerOf(x, play) === y
      : safeSquares(Math.max(...square), position.blocks, play)(...square);
  return safe ? "P" : "N";
}

/** Without blocks, the one losing square on each of the three lines through (x, y). */
function safeOnLines(x: bigint, y: bigint, play: Play): (readonly [bigint, bigint])[] {
  const [small, large] = safePair(x < y ? y - x : x - y, play);
  return [
    [partnerOf(y, play), y],
    [x, partnerOf(x, play)],
    x < y ? [small, large] : [large, small],
  ];
}

/**
 * Wythoff Nim: take from one heap, or equally from both. Before each move the opponent may forbid
 * `blocks` options (arXiv:1010.5816).
 */
export function wythoffCounting<N extends Whole>(count: Counting<N>): Ruleset<Queen<N>, Slide<N>> {
  const slide = (left: bigint, down: bigint): Slide<N> => ({
    left: count(left),
    down: count(down),
  });
  return {
    id: "wythoff",
    closedForm: true,
    inBigints: () => wythoffCounting(inBigints),
    example: { heaps: "9,7", blocks: "0" },
    fields: {
      heaps: heapsField(count, { rows: { least: 2, most: 2 } }),
      blocks: wholeField(0, MOST_BLOCKS),
    },
    defaults: { blocks: () => 0 },
    heapCount: 2,
    check(position) {
      if (position.blocks > 0) requireWithin(position, MOST_BLOCKED);
    },
    *moves(position) {
      const [x, y] = exactly(position);
      for (let step = 1n; step <= x || step <= y; step++) {
        if (step <= x) yield slide(step, 0n);
        if (step <= y) yield slide(0n, step);
        if (step <= x && step <= y) yield slide(step, step);
      }
    },
    allows({ heaps: [x = 0, y = 0] }, { left, down }) {
      const fits = (take: Whole, heap: Whole): boolean =>
        (typeof take === "bigint" || Number.isInteger(take)) && take >= 0 && take <= heap;
      const straight = left > 0 && down > 0 ? left === down : left > 0 || down > 0;
      return fits(left, x) && fits(down, y) && straight;
    },
    apply(position, { left, down }) {
      const [x, y] = exactly(position);
      return { ...position, heaps: [count(x - BigInt(left)), count(y - BigInt(down))] };
    },
    blocks: ({ blocks }) => blocks,
    key: ({ heaps: [x = 0, y = 0], blocks }) => `${String(x < y ? [x, y] : [y, x])}/${blocks}`,
    // "3-0" takes 3 from the first heap and none from the second.
    notation: {
      read(raw) {
        const [, left, down] = /^(\d+)-(\d+)$/.exec(String(raw)) ?? [];
        if (left === undefined) throw new Refusal("notAMove", { text: excerpt(raw) });
        return slide(readWhole(left), readWhole(down));
      },
      write: ({ left, down }) => `${left}-${down}`,
    },
    formula: {
      covers: () => true,
      outcome,
      grundy(position) {
        if (outcome(position, "normal") === "P") return 0;
        requireWithin(position, MOST_VALUED);
        const square = squareOf(position);
        const values = (to: number): Uint16Array => lineMex(to, { diagonal: true });
        return squareTable("wythoff values", Math.max(...square), values)(...square);
      },
      *winningMoves(position, play) {
        if (outcome(position, play) === "P") return;
        const [x, y] = exactly(position);
        const targets =
          position.blocks === 0
            ? safeOnLines(x, y, play)
            : safeOptions(squareOf(position), position.blocks, play);
        for (const [toX, toY] of targets) {
          if (toX <= x && toY <= y) yield slide(x - BigInt(toX), y - BigInt(toY));
        }
      },
    },
  };
}

export const wythoff: Ruleset<Queen, Slide> = wythoffCounting(inNumbers);
