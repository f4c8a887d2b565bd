import { range } from "d3-array";
import type { ReactElement } from "react";
import { type TurnRows, turnLimit } from "@/solver/games/turn-cap/rules";
import { RowsBoard } from "@/kit/boards/RowsBoard";
import type { RowsInput } from "@/kit/boards/use-rows-input";
import styles from "./CappedBoard.module.css";
import { useText } from "./text";

const TURNS_AHEAD = 4;

interface Props {
  readonly input: RowsInput;
  readonly position: TurnRows;
}

/** The sticks, under a queue of the caps to come. */
export function CappedBoard({ input, position: { limit, turn } }: Props): ReactElement {
  const t = useText();
  return (
    <>
      <div className={styles.window}>
        <ol key={turn} className={styles.queue} data-moved={input.last && ""}>
          {range(turn, turn + TURNS_AHEAD).map((k) => (
            <li key={k} aria-current={k === turn ? "step" : undefined}>
              {t("queue.turn", { turn: k })} <b>{t("queue.cap", { cap: turnLimit(limit)(k) })}</b>
            </li>
          ))}
        </ol>
      </div>
      <RowsBoard input={input} />
    </>
  );
}
