import { defineNotebook } from "@/state/notebook";
import { firstMisfit } from "@/solver/games/maximum/fractal";
import { atLeastHalfValue, underHalfValue } from "@/solver/games/maximum/theorem";
import { LIMITS, OWN_HEAPS, VALUES, atLeastHalf, underHalf, valuesOf } from "./games";

export const notebook = defineNotebook(
  {},
  {
    losing: () => [...VALUES.keys()].filter((heap) => heap > 0 && VALUES[heap] === 0),
    misfit: () =>
      Object.entries(LIMITS)
        .filter(([, limit]) => firstMisfit(valuesOf(limit, OWN_HEAPS)))
        .map(([name]) => name)
        .join(),
    valueOf7: () => underHalfValue(7),
    valueOf18: () => underHalfValue(18),
    pairLeaves: () => {
      const { game, at } = underHalf;
      return game
        .winningMoves(at(7, 18), 1)
        .flatMap((move) => game.rules.apply(at(7, 18), move).heaps);
    },
    valueOf88: () => underHalfValue(88),
    fourAndSeven: () =>
      atLeastHalf.game.outcome(atLeastHalf.at(4, 7)) === "P" ? "second" : "first",
    lengths: () => [1, 2, 3, 4, 5, 6, 7, 8].map(atLeastHalfValue),
  },
);
