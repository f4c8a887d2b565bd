/** The Lab's test of a guess, for this lesson. It loads only when a rule is tried. */
import { type Trial, tryGuess } from "@/solver/lab/guess";
import { parseGame } from "@/solver/lab/subject";
import { type Refusal, attempt } from "@/solver/refusal";
import { game } from "./positions";

/** Tries "the mover loses exactly when `formula`" on three rows of up to `to`, shortest first. */
export function tryOwnRule(formula: string, to: number): Trial | Refusal {
  const parsed = parseGame(game.rules, {
    game: "nim",
    fields: { heaps: "0,0,0" },
    play: game.play,
  });
  return attempt(() => tryGuess(parsed, { about: "outcome", formula, to, ascending: true }));
}
