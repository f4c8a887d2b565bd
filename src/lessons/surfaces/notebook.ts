import { defineNotebook, input } from "@/state/notebook";
import { wholeField } from "@/solver/input/fields";
import { surfaceValue, totalValue } from "@/solver/games/surfaces/theorem";
import { GAME } from "./game";

export const notebook = defineNotebook(
  { h: input(wholeField(1, 1000), 100), c: input(wholeField(1, 1000), 99) },
  {
    five: () => GAME.outcome({ handles: [5], crosscaps: [] }),
    ofHandles: ({ h }) => surfaceValue({ kind: "handles", genus: h }),
    ofCrosscaps: ({ c }) => surfaceValue({ kind: "crosscaps", genus: c }),
    total: ({ h, c }) =>
      totalValue([
        { kind: "handles", genus: h },
        { kind: "crosscaps", genus: c },
      ]),
    firstWins: ({ h, c }) => GAME.outcome({ handles: [h], crosscaps: [c] }) === "N",
  },
);
