import { defineNotebook } from "@/state/notebook";
import { countingBand } from "@/solver/games/turn-cap/theorem";
import { CAPPED, STONES, bandName, capped, pileOf } from "./games";

const upTo = (most: number): number[] => Array.from({ length: most + 1 }, (_, n) => n);
const loses = (heap: number): boolean => CAPPED.outcome(capped([heap])) === "P";

export const notebook = defineNotebook(
  {},
  {
    neighbours: () => (upTo(9).some((heap) => loses(heap) && loses(heap + 1)) ? "yes" : "no"),
    bands: () => upTo(4).map((n) => bandName(countingBand(n, 1))),
    pairLeft: () =>
      CAPPED.winningMoves(capped([2, 3]), 1).flatMap(
        (move) => CAPPED.rules.apply(capped([2, 3]), move).heaps,
      ),
    allLight: () => upTo(31).filter((light) => STONES.outcome(pileOf(0, light)) === "P"),
    fifteen: () => STONES.outcome(pileOf(5, 5)),
  },
);
