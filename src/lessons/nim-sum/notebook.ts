import { defineNotebook, input } from "@/state/notebook";
import { bundlesOf } from "@/solver/bundles";
import { nimSum } from "@/solver/nim-sum";
import { nextUnsnappable } from "@/solver/games/nim/snaps";
import {
  ADDS_UP,
  DOES_NOT_ADD_UP,
  LONGEST_ON_SHELF,
  PUZZLE,
  SURPRISE,
  bundledRows,
  game,
} from "./positions";

const loses = (heaps: readonly number[]): boolean => game.outcome({ heaps }) === "P";

function afterWinningMove(heaps: readonly number[]): readonly number[] {
  const [move] = game.winningMoves({ heaps });
  return move ? game.rules.apply({ heaps }, move).heaps : heaps;
}

function unsnappableOnShelf(): number[] {
  const rows = [];
  for (let row = 1; row <= LONGEST_ON_SHELF; row = nextUnsnappable(row)) rows.push(row);
  return rows;
}

export const notebook = defineNotebook(
  { rows: input(bundledRows, [1, 3, 4, 7]) },
  {
    ruleFails: () => {
      if (loses(ADDS_UP)) return loses(DOES_NOT_ADD_UP) ? "second" : "neither";
      return loses(DOES_NOT_ADD_UP) ? "both" : "first";
    },
    addsUpLeaves: () => afterWinningMove(ADDS_UP),
    lit: unsnappableOnShelf,
    nextLit: () => nextUnsnappable(LONGEST_ON_SHELF),
    bundlesOf21: () => bundlesOf(21).join("\u00a0+\u00a0"),
    threeAndFive: () => nimSum([3, 5]),
    rowsAdded: ({ rows }) => rows.join("\u00a0⊕\u00a0"),
    rowsSum: ({ rows }) => nimSum(rows),
    rowsBalanced: ({ rows }) => nimSum(rows) === 0n,
    surpriseRow: () =>
      game.winningMoves({ heaps: SURPRISE }).flatMap(({ row }) => SURPRISE[row] ?? []),
    surpriseLeaves: () => afterWinningMove(SURPRISE),
    puzzleSum: () => nimSum(PUZZLE),
    puzzleWinner: () => (loses(PUZZLE) ? "second" : "first"),
  },
);
