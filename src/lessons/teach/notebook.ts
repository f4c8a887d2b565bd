import { defineNotebook } from "@/state/notebook";
import { box } from "@/solver/box";
import { bundlesOf } from "@/solver/bundles";
import { gameOf } from "@/solver/game";
import { nim } from "@/solver/games/nim/rules";
import { nimSum } from "@/solver/nim-sum";
import type { Play } from "@/solver/ruleset";
import { divide } from "@/solver/games/one-row/rounds";
import { LIMIT, STICKS, isLosing, sizes, winningTake } from "@/games/one-row/rows";
import { CURES, type Position } from "./positions";

const PUZZLE = [1, 3, 5, 7];

const loses = ({ heaps, play }: Position): boolean => gameOf(nim, play).outcome({ heaps }) === "P";
const winner = (heaps: readonly number[], play: Play): string =>
  loses({ heaps, play }) ? "second" : "first";

/** What the first winning move leaves. */
function leaves({ heaps, play }: Position): readonly number[] {
  const [move] = gameOf(nim, play).winningMoves({ heaps }, 1);
  if (move === undefined) throw new Error(`No move wins from ${heaps.join()}`);
  return nim.apply({ heaps }, move).heaps;
}

/** The answers that a teacher should expect. */
export const notebook = defineNotebook(
  {},
  {
    openings: () => [...nim.moves({ heaps: PUZZLE })].length,
    puzzleMisere: () => winner(PUZZLE, "misere"),
    puzzleNormal: () => winner(PUZZLE, "normal"),
    puzzleSum: () => nimSum(PUZZLE),
    puzzleChanges: () =>
      box(PUZZLE).filter((heaps) => winner(heaps, "normal") !== winner(heaps, "misere")).length,
    puzzlePositions: () => box(PUZZLE).length,

    rowWinner: () => (isLosing(STICKS) ? "second" : "first"),
    losingSizes: () => sizes(1, STICKS).filter((size) => isLosing(size)),
    round: () => divide(STICKS, LIMIT).size,
    replies: () => sizes(1, LIMIT).map((take) => winningTake(STICKS - take)),
    nextLosing: () => sizes(100, 100 + LIMIT).filter((size) => isLosing(size)),
    thirtyWinner: () => (isLosing(30, 4) ? "second" : "first"),
    thirtyTake: () => winningTake(30, 4),
    thirtyLeft: () => 30 - winningTake(30, 4),
    sevenTake: () => winningTake(CURES.seven.heaps[0], CURES.seven.max),
    fiveWinner: () => (isLosing(CURES.five.heaps[0], CURES.five.max) ? "second" : "first"),

    mirrorLeaves: () => leaves({ heaps: [13, 20], play: "normal" }),
    bundlesOfSeven: () => bundlesOf(7).join("\u00a0+\u00a0"),
    digitsLeaves: () => leaves({ heaps: [1, 3, 4, 7], play: "normal" }),
    noPairWinner: () => winner(CURES["one-two-three"].heaps, "normal"),
    addsUpLeaves: () => leaves(CURES["two-three-five"]),
    surpriseLeaves: () => leaves(CURES["two-four-five"]),
    pairNormal: () => winner(CURES["two-two"].heaps, "normal"),
    pairMisere: () => winner(CURES["two-two"].heaps, "misere"),
    ambushNormal: () => leaves({ ...CURES["one-one-two"], play: "normal" }),
    ambushMisere: () => leaves(CURES["one-one-two"]),
  },
);
