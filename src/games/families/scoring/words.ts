import { larger, minus, signOf } from "@/solver/decimal";
import type { Tally } from "@/solver/game";
import { points } from "@/text/points";
import type { Player, Speak } from "@/text/words";

const RIVALS: Readonly<Record<Player, Player>> = {
  you: "computer",
  computer: "you",
  first: "second",
  second: "first",
};

/** "The score is 7 to 4 for you." */
export function scoreWords(speak: Speak): (tally: Tally, opener: Player) => string {
  const t = speak("games/scoring");
  return ({ totals: [first, second] }, opener) => {
    const sign = signOf(minus(first, second));
    const leader = sign > 0 ? opener : RIVALS[opener];
    const score = {
      high: points(t, larger(first, second)),
      low: points(t, sign > 0 ? second : first),
    };
    return t(sign === 0 ? "level" : `score.${leader}`, score);
  };
}
