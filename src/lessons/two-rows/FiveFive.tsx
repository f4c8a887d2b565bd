import { range } from "d3-array";
import type { ReactElement } from "react";
import { cancellingNim as game } from "@/solver/games/nim/equal-rows";
import { show } from "@/text/phrase";
import { RowsBoard } from "@/kit/boards/RowsBoard";
import { Stick } from "@/kit/boards/Stick";
import { useFigureText } from "@/kit/frame/text";
import { RowsMatch } from "@/match/RowsMatch";
import { useMatch } from "@/match/use-match";
import styles from "./FiveFive.module.css";
import { useText } from "./text";

const START = { heaps: [5, 5] };
const MOST_ROUNDS = 5;

/** A match from 5, 5, beside a record in which each move stands next to its reply. */
export function FiveFive(): ReactElement {
  const t = useText();
  const shared = useFigureText();
  const match = useMatch(game, START);
  const seats =
    match.opponent === "friend"
      ? (["first", "second"] as const)
      : ([match.first, match.first === "you" ? "computer" : "you"] as const);

  const entry = (index: number): ReactElement | undefined => {
    const turn = match.turns[index];
    return (
      turn && (
        <span className={styles.entry}>
          <span className={styles.taken}>
            {range(turn.move.take).map((stick) => (
              <Stick key={stick} seed={stick} />
            ))}
            <span className="visually-hidden">{turn.move.take}</span>
          </span>
          <span>{shared("row", { row: turn.move.row + 1 })}</span>
          <b>{show(turn.after.heaps)}</b>
        </span>
      )
    );
  };

  return (
    <RowsMatch match={match}>
      {(input) => (
        <div className={styles.layout}>
          <RowsBoard input={input} />
          <table className={styles.trail}>
            <caption>{t("trail")}</caption>
            <thead>
              <tr>
                {seats.map((seat) => (
                  <th key={seat} scope="col">
                    {shared(`player.${seat}`)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {range(MOST_ROUNDS).map((round) => (
                <tr key={round}>
                  <td>{entry(2 * round)}</td>
                  <td>{entry(2 * round + 1)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </RowsMatch>
  );
}
