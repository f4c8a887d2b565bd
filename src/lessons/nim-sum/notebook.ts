import { defineNotebook, input } from "@/state/notebook";
import { bundlesOf } from "@/solver/bundles";
import { nimSum } from "@/solver/nim-sum";
import { nextUnsnappable } from "@/solver/games/nim/snaps";
import {
  ADDS_UP,
  DOES_NOT_ADD_UP,
  PUZZLE,
  TESTED,
  afterWinningMove,
  bundledRows,
  game,
} from "./positions";

const winner = (heaps: readonly number[]): string =>
  game.outcome({ heaps }) === "P" ? "second" : "first";

export const notebook = defineNotebook(
  { rows: input(bundledRows, [1, 3, 4, 7]) },
  {
    addsUpLeaves: () => afterWinningMove(ADDS_UP),
    nextSize: () => nextUnsnappable(Math.max(...TESTED)),
    pairedWinner: () => winner(DOES_NOT_ADD_UP),
    bundlesOf21: () => bundlesOf(21).join("\u00a0+\u00a0"),
    threeAndFive: () => nimSum([3, 5]),
    puzzleSum: () => nimSum(PUZZLE),
    puzzleWinner: () => winner(PUZZLE),
  },
);
