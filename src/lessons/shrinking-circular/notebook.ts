import { defineNotebook } from "@/state/notebook";
import type { Outcome } from "@/solver/ruleset";
import { PAIR_SIZES, changesHands, game } from "./game";

const winner = (outcome: Outcome): string => (outcome === "N" ? "first" : "second");

const GUESSES: Readonly<Record<string, (a: number, b: number) => boolean>> = {
  all: () => true,
  equal: (a, b) => a === b,
  small: (a, b) => Math.min(a, b) <= 2,
};

export const notebook = defineNotebook(
  {},
  {
    fourTwos: () => winner(game.outcome({ heaps: [2, 2, 2, 2], k: 2 })),
    changed: () =>
      Object.entries(GUESSES).find(([, guess]) =>
        PAIR_SIZES.every((a) => PAIR_SIZES.every((b) => guess(a, b) === changesHands(a, b))),
      )?.[0] ?? "none",
    threeFours: () => winner(game.outcome({ heaps: [4, 4, 4], k: 2 })),
  },
);
