import { defineNotebook, input } from "@/state/notebook";
import { heapsField, inNumbers, wholeField } from "@/solver/input/fields";
import { sparingGame } from "@/solver/games/slow/theorem";
import { BOUNDS, mooreGame, slowGame } from "./games";

export const OPENING = { heaps: [3, 5, 6], k: 2 };

const SPARED = [2, 3, 4];

const winner = (heaps: number[], exact = false): string =>
  slowGame.outcome({ heaps, k: 2, exact }) === "N" ? "first" : "second";

export const notebook = defineNotebook(
  {
    heaps: input(heapsField(inNumbers, BOUNDS), [2, 5, 6, 7, 7]),
    k: input(wholeField(1, 4), 2),
  },
  {
    hours: ({ k }) => k + 1,
    openingLeaves: () =>
      mooreGame
        .winningMoves(OPENING, 1)
        .flatMap((takes) => mooreGame.rules.apply(OPENING, takes).heaps),
    sparedLine: () =>
      sparingGame(SPARED)
        .map((heaps) => `(${heaps.join(",")})`)
        .join(" → "),
    sparedMoves: () => sparingGame(SPARED).length - 1,
    sparedWinner: () => winner(SPARED, true),
    allOdd: () => winner([3, 5, 7]),
    darkSmallest: () => winner([2, 3, 5, 7]),
    darkLargest: () => winner([3, 5, 7, 8]),
  },
);
