import type { ReactElement, ReactNode } from "react";
import { isBalanced } from "@/solver/big-rows";
import type { Rows, Take } from "@/solver/rows";
import { takeInWords } from "@/text/rows-words";
import { RowsBoard } from "@/kit/boards/RowsBoard";
import { BitColumns } from "@/kit/charts/BitColumns";
import { Button } from "@/kit/controls/Button";
import { useFigureText } from "@/kit/frame/text";
import { useGoal } from "@/kit/frame/use-goal";
import type { Standing } from "@/match/match";
import { RowsMatch } from "@/match/RowsMatch";
import { turnInWords } from "@/match/rows-words";
import { useMatch } from "@/match/use-match";
import styles from "./Advice.module.css";
import { AMBUSH } from "./notebook";
import { GAMES } from "./positions";
import { useText } from "./text";

function obeys({ turns }: Standing<Rows, Take>): boolean {
  return turns.every(({ by, after }) => by !== "you" || isBalanced(after.heaps));
}

/** A game in which the last stick loses, with advice meant for the other ending. */
export function Advice(): ReactElement {
  const t = useText();
  const shared = useFigureText();
  // The text that follows names the winning move, so the loss that we ask for must not open it.
  const match = useMatch(GAMES.misere, AMBUSH, { isAttempt: (played) => !obeys(played) });
  const { position, turns, winner, open } = match;
  const [advised] = open ? GAMES.normal.winningMoves(position, 1) : [];
  const obeyed = obeys(match);
  const last = turns.at(-1);
  useGoal(winner === "you");

  let status: ReactNode;
  if (advised) {
    status = (
      <>
        {last && turnInWords(shared, last)}{" "}
        {t.rich("advice.offer", { what: takeInWords(shared, position, advised) })}
      </>
    );
  } else if (winner === "computer" && obeyed) {
    status = t.rich("advice.misled");
  } else if (winner === "you" && !obeyed) {
    status = t.rich("advice.won");
  }

  return (
    <RowsMatch
      match={match}
      status={status}
      menu={false}
      actions={
        <Button inactive={!advised} onClick={() => advised && match.play(advised)}>
          {t("advice.follow")}
        </Button>
      }
    >
      {(input) => (
        <div className={styles.beside}>
          <RowsBoard input={input} align="start" />
          <BitColumns heaps={position.heaps} roomFor={Math.max(...AMBUSH.heaps)} />
        </div>
      )}
    </RowsMatch>
  );
}
