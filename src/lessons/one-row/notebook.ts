import { defineNotebook, input } from "@/state/notebook";
import { wholeField } from "@/solver/input/fields";
import { divide } from "@/solver/games/one-row/rounds";
import { LIMIT, STICKS, isLosing, sizes, winningTake } from "@/games/one-row/rows";
import { COUNT, HIGHEST_LIMIT, LOSING, MOST_STICKS, SEVEN } from "./numbers";

/** The numbers in the lesson's two predictions. */
const HIGHER_LIMIT = 5;
const THIRTY = { sticks: 30, max: 4 };

export const notebook = defineNotebook(
  { P: input(wholeField(1, MOST_STICKS), STICKS), n: input(wholeField(1, HIGHEST_LIMIT), LIMIT) },
  {
    losing: () => LOSING,
    winner: () => (isLosing(STICKS) ? "second" : "first"),
    width: () => divide(STICKS, LIMIT).size,
    higherRound: () => divide(STICKS, HIGHER_LIMIT).size,

    single: ({ P }) => P === 1,
    group: ({ n }) => divide(0, n).size,
    groups: ({ P, n }) => divide(P, n).groups,
    remainder: ({ P, n }) => divide(P, n).remainder,
    firstWins: ({ P, n }) => !isLosing(P, n),
    opening: ({ P, n }) => winningTake(P, n),
    left: ({ P, n }) => P - winningTake(P, n),

    thirtyWinner: () => (isLosing(THIRTY.sticks, THIRTY.max) ? "second" : "first"),
    thirtyGroup: () => divide(THIRTY.sticks, THIRTY.max).size,
    thirtyRemainder: () => divide(THIRTY.sticks, THIRTY.max).remainder,
    thirtyOpening: () => winningTake(THIRTY.sticks, THIRTY.max),
    thirtyLeft: () => THIRTY.sticks - winningTake(THIRTY.sticks, THIRTY.max),

    oldMove: () => winningTake(SEVEN),

    countGroup: () => divide(COUNT.target, COUNT.max).size,
    countStops: () =>
      sizes(1, COUNT.target).filter((said) => isLosing(COUNT.target - said, COUNT.max, "normal")),
  },
);
