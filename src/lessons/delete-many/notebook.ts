import { defineNotebook, input } from "@/state/notebook";
import { wholeField } from "@/solver/input/fields";
import { periodOf } from "@/solver/families/deleting/theorems";
import { ALL_BUT_ONE, HALF, UP_TO_HALF } from "./games";

export const notebook = defineNotebook(
  { n: input(wholeField(2, 100), 5) },
  {
    nextSafe: () =>
      String([4, 5, 6, 7].find((heap) => ALL_BUT_ONE.outcome({ heaps: [1, 1, heap] }) === "P")),
    period: ({ n }) => periodOf(n),
    lastSafe: ({ n }) => n - 1,
    fiveTwos: () => UP_TO_HALF.outcome({ heaps: [2, 2, 2, 2, 2] }),
    halfLost: () =>
      String([2, 6, 8].find((heap) => HALF.outcome({ heaps: [1, 3, 5, heap] }) === "P")),
  },
);
