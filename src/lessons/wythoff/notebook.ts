import { defineNotebook, input } from "@/state/notebook";
import { safeSquares } from "@/solver/games/wythoff/sieve";
import { wholeField } from "@/solver/input/fields";
import { pairOf } from "./game";

export const notebook = defineNotebook(
  { n: input(wholeField(1, 1000), 10) },
  {
    small: ({ n }) => pairOf(n)[0],
    large: ({ n }) => pairOf(n)[1],
    firstPairs: () => [1, 2, 3, 4, 5].map((gap) => `(${pairOf(gap).join(",\u00a0")})`),
    blockedCorner: () => (safeSquares(1, 1, "normal")(0, 1) ? "losing" : "winning"),
  },
);
