import { range } from "d3-array";
import { defineNotebook, input } from "@/state/notebook";
import { fibonacciGrundy } from "@/solver/games/fibonacci/values";
import { wholeField } from "@/solver/input/fields";
import {
  GAME,
  MOST_STICKS,
  PAIR,
  SMALL_STARTS,
  STARTS,
  blocksOf,
  startLoses,
  sumOf,
} from "./positions";

const laterLosses = (): number[] => range(SMALL_STARTS.most + 1, 60).filter(startLoses);

export const notebook = defineNotebook(
  { n: input(wholeField(2, MOST_STICKS), 12), m: input(wholeField(2, MOST_STICKS), 20) },
  {
    smallLosses: () => STARTS.filter(startLoses),
    nextLoss: () => laterLosses()[0] ?? 0,
    laterLosses,
    sum: ({ m }) => sumOf(m),
    oneBlock: ({ m }) => blocksOf(m).length === 1,
    startValues: () =>
      range(1, 17)
        .filter((heap) => !startLoses(heap))
        .map((heap) => fibonacciGrundy(heap, heap - 1)),
    pairWinner: () => (GAME.outcome(PAIR) === "N" ? "first" : "second"),
    pairTake: () => GAME.winningMoves(PAIR, 1)[0]?.take ?? 0,
    valueBefore: () => fibonacciGrundy(3, PAIR.cap),
    valueAfter: () => fibonacciGrundy(3, 2 * PAIR.cap),
  },
);
