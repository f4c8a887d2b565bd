import type { ReactElement } from "react";
import { RowsMatch } from "@/match/RowsMatch";
import { useMatch } from "@/match/use-match";
import { GAMES, isLosing, rowOf, sticksIn } from "@/games/one-row/rows";
import { useText } from "./text";

/** A puzzle on the limit. It has its own words, as "losing" has not been defined yet. */
export function SixSticks(): ReactElement {
  const t = useText();
  const match = useMatch(GAMES.misere, rowOf(6));
  const [opening, reply, ...later] = match.turns;
  const right = opening !== undefined && isLosing(sticksIn(opening.after));
  const verdict =
    reply &&
    later.length === 0 &&
    match.first === "you" &&
    match.opponent === "perfect" &&
    t.rich(right ? "six.right" : "six.wrong", {
      take: reply.move.take,
      left: sticksIn(reply.after),
    });
  const asking = opening === undefined && match.open;
  return (
    <RowsMatch
      match={match}
      menu={false}
      status={asking ? t.rich("six.ask") : verdict || undefined}
    />
  );
}
