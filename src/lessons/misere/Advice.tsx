import type { ReactElement, ReactNode } from "react";
import { isBalanced } from "@/solver/big-rows";
import { takeInWords } from "@/text/rows-words";
import { RowsBoard } from "@/kit/boards/RowsBoard";
import { BitColumns } from "@/kit/charts/BitColumns";
import { Button } from "@/kit/controls/Button";
import { useFigureText } from "@/kit/frame/text";
import { useGoal } from "@/kit/frame/use-goal";
import { RowsMatch } from "@/match/RowsMatch";
import { turnInWords } from "@/match/rows-words";
import { useMatch } from "@/match/use-match";
import styles from "./Advice.module.css";
import { AMBUSH } from "./notebook";
import { GAMES } from "./positions";
import { useText } from "./text";

/** A game in which the last stick loses, with advice meant for the other ending. */
export function Advice(): ReactElement {
  const t = useText();
  const shared = useFigureText();
  const match = useMatch(GAMES.misere, AMBUSH);
  const { position, turns, winner, open } = match;
  const [advised] = open ? GAMES.normal.winningMoves(position, 1) : [];
  const obeyed = turns.every(({ by, after }) => by !== "you" || isBalanced(after.heaps));
  const last = turns.at(-1);
  // The text that follows names the winning move, so a loss must not open it.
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
