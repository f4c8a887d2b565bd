import type { ReactElement } from "react";
import { RowsBoard } from "@/kit/boards/RowsBoard";
import { RowsMatch } from "@/match/RowsMatch";
import { useMatch } from "@/match/use-match";
import { useGoal } from "@/kit/frame/use-goal";
import { usePassed } from "@/kit/frame/use-passed";
import { GAMES, STICKS, rowOf, sticksIn } from "@/games/one-row/rows";
import { rowGroups } from "./row-groups";
import { useText } from "./text";

const START = rowOf(STICKS);

/** The same game with its groups marked. Each shows the two moves that cleared it. */
export function Replies(): ReactElement {
  const t = useText();
  const match = useMatch(GAMES.misere, START);
  useGoal(match.winner === "you");
  // The groups would give the fold away to a reader who is still working on it.
  const folded = usePassed("fold");
  const grouped = folded || match.first === "computer" || match.moves.length > 0;

  let end = 0;
  const groups = rowGroups(START, "misere").map(({ size, label }) => {
    const start = end;
    end += size;
    const turn = match.turns.findIndex(({ before }) => sticksIn(before) === end);
    const [move, reply] = turn < 0 ? [] : match.turns.slice(turn);
    if (size === 1 || move === undefined) return { size, label };
    const take = move.move.take;
    if (reply === undefined) return { size, label: <b>{t("replies.open", { take })}</b> };
    const cleared = sticksIn(reply.after) === start;
    return { size, label: cleared ? t("replies.sum", { take, reply: reply.move.take }) : label };
  });

  return (
    <RowsMatch match={match} chooseFirst>
      {(input) => <RowsBoard input={input} groups={grouped ? () => groups : undefined} />}
    </RowsMatch>
  );
}
