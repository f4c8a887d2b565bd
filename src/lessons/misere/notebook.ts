import { sum } from "d3-array";
import { defineNotebook } from "@/state/notebook";
import { bigRows, dependsOnEnding } from "@/solver/big-rows";
import { sortedRows } from "@/solver/rows";
import { nimSum } from "@/solver/nim-sum";
import type { Play } from "@/solver/ruleset";
import { GAMES, type Heaps, POSITIONS, PUZZLE, TURNING, loses } from "./positions";

/** The reader's choices for what the positions that change have in common. */
const DESCRIPTIONS: Readonly<Record<string, (heaps: Heaps) => boolean>> = {
  few: (heaps) => sum(heaps) <= 4,
  equal: (heaps) => new Set(sortedRows(heaps)).size <= 1,
  short: (heaps) => bigRows(heaps) === 0,
};

/** Where the nim-sum's advice fails. */
export const AMBUSH = { heaps: [1, 1, 2] } as const;

function leftBy(play: Play): Heaps {
  const game = GAMES[play];
  const [move] = game.winningMoves(AMBUSH, 1);
  return sortedRows(move ? game.rules.apply(AMBUSH, move).heaps : AMBUSH.heaps);
}

const winner = (play: Play): string => (loses(play, PUZZLE.heaps) ? "second" : "first");

export const notebook = defineNotebook(
  {},
  {
    advised: () => leftBy("normal"),
    better: () => leftBy("misere"),
    positions: () => POSITIONS.length,
    changed: () => TURNING.length,
    unchanged: () => POSITIONS.length - TURNING.length,
    description: () =>
      Object.entries(DESCRIPTIONS).find(([, fits]) =>
        POSITIONS.every((heaps) => fits(heaps) === dependsOnEnding(heaps)),
      )?.[0] ?? "none",
    puzzleSum: () => nimSum(PUZZLE.heaps),
    puzzleBigRows: () => bigRows(PUZZLE.heaps),
    normalWinner: () => winner("normal"),
    misereWinner: () => winner("misere"),
  },
);
