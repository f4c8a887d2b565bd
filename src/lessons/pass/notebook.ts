import { defineNotebook, input } from "@/state/notebook";
import { wholeField } from "@/solver/input/fields";
import { nimThird, passThirds } from "@/solver/games/pass/theorem";
import { PASSING, withPass } from "./game";

export const notebook = defineNotebook(
  { x: input(wholeField(0, 100), 20), y: input(wholeField(0, 100), 45) },
  {
    twoThree: () => (PASSING.outcome(withPass(2, 3)) === "P" ? "losing" : "winning"),
    plain: ({ x, y }) => nimThird(x, y),
    third: ({ x, y }) => passThirds(Math.max(x, y))(x, y),
  },
);
