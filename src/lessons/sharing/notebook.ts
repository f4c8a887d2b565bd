import { defineNotebook, input } from "@/state/notebook";
import { wholeField } from "@/solver/input/fields";
import { partnerBesideOne } from "@/solver/games/sharing/theorem";
import { SHARING } from "./game";

export const notebook = defineNotebook(
  { b: input(wholeField(2, 1000), 10) },
  {
    twins: () => (SHARING.outcome({ heaps: [2, 2, 3, 3] }) === "P" ? "second" : "first"),
    partner: ({ b }) => partnerBesideOne(b),
  },
);
