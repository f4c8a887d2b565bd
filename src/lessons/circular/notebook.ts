import { defineNotebook } from "@/state/notebook";
import { game } from "./game";

const loses = (heaps: number[], k: number): boolean => game.outcome({ heaps, k }) === "P";

export const notebook = defineNotebook(
  {},
  {
    losingFour: () => {
      const [together, apart] = [loses([3, 3, 2, 2], 2), loses([3, 2, 3, 2], 2)];
      return together === apart ? "alike" : together ? "together" : "apart";
    },
    lopsided: () => (loses([1, 2, 3, 2, 1, 4], 3) ? "second" : "first"),
  },
);
