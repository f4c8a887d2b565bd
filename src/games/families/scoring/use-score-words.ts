import { larger, minus, signOf } from "@/solver/decimal";
import type { Player, Standing } from "@/match/match";
import { points } from "@/match/points";
import { useText } from "./text";

const RIVALS: Readonly<Record<Player, Player>> = {
  you: "computer",
  computer: "you",
  first: "second",
  second: "first",
};

/** "The score is 7 to 4 for you.", once a move has been made. */
export function useScoreWords(): (now: Standing<unknown, unknown>) => string | undefined {
  const t = useText();
  return ({ tally, turns: [opening] }) => {
    if (tally === undefined || opening === undefined) return undefined;
    const [opener, other] = tally.totals;
    const sign = signOf(minus(opener, other));
    const leader = sign > 0 ? opening.by : RIVALS[opening.by];
    const score = { high: points(larger(opener, other)), low: points(sign > 0 ? other : opener) };
    return t(sign === 0 ? "level" : `score.${leader}`, score);
  };
}
