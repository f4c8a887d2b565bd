import { defineNotebook, input } from "@/state/notebook";
import { wholeField } from "@/solver/input/fields";
import { MOST, SPLIT_LINES, emptyStacks, game, splitsOf } from "./game";

const winner = (tokens: number, stacks: number): string =>
  game.outcome(emptyStacks(tokens, stacks)) === "N" ? "first" : "second";

function nextFullLine(): string {
  let half = SPLIT_LINES.most + 1;
  while (splitsOf(half).includes("N")) half++;
  return String(half);
}

export const notebook = defineNotebook(
  { n: input(wholeField(2, MOST.tokens), 10), stacks: input(wholeField(2, MOST.stacks), 3) },
  { withSeven: () => winner(7, 3), withFourteen: () => winner(14, 3), nextFullLine },
);
