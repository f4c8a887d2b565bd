import { type ReactElement, useEffect, useRef } from "react";
import { Board, Spot } from "@/kit/boards/Board";
import { useFigureText } from "@/kit/frame/text";
import { classes } from "@/kit/layout/Box";
import { playerAt } from "../match";
import styles from "./Review.module.css";
import { useText } from "./text";
import type { Reviewed } from "./turning-points";

interface Props extends Reviewed {
  readonly chosen: number | undefined;
  /** The move that is scrolled into view, and where Tab enters. */
  readonly entry: number | undefined;
  readonly onChoose: (turn: number) => void;
}

const LOOKS = { N: "N", P: "P", draw: "outline", unknown: "unknown" } as const;

/** A lane for each player, with their moves in it. A band runs in the lane of whoever stood to win. */
export function Strip({ match, judgement, nameOf, chosen, entry, onChoose }: Props): ReactElement {
  const t = useText();
  const shared = useFigureText();
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const lanes = scroller.current;
    const spot = lanes?.querySelector<HTMLElement>('[data-spot="current"]');
    if (lanes && spot) lanes.scrollLeft = spot.offsetLeft - lanes.clientWidth / 2;
  }, []);

  return (
    <div className={styles.strip}>
      <div className={styles.names} aria-hidden="true">
        {[0, 1].map((lane) => {
          const player = playerAt(match, lane);
          return (
            <bdi key={lane}>
              {player === "computer" ? shared("first.computer") : nameOf(player)}
            </bdi>
          );
        })}
      </div>
      <div ref={scroller} className={classes("scroller", styles.scroller)}>
        <Board label={t("strip")} className={styles.lanes}>
          {match.turns.map(({ by }, turn) => {
            const { stood = "unknown", slip } = judgement[turn] ?? {};
            const lane = turn % 2;
            // In a scoring game, a slip need not change who stands to win.
            const next = judgement[turn + 1]?.stood ?? (match.winner === by ? "P" : "N");
            return (
              <Spot
                key={turn}
                className={styles.move}
                label={t(`spot.${slip ? "slip" : stood}`, { move: turn + 1, player: nameOf(by) })}
                pressed={turn === chosen}
                current={turn === (chosen ?? entry)}
                data-lane={lane}
                data-ahead={stood === "N" ? lane : stood === "P" ? 1 - lane : undefined}
                data-slip={slip && (stood !== "P" && next === "N" ? "decisive" : "")}
                onClick={() => onChoose(turn)}
              >
                <span data-look={LOOKS[stood]}>{turn + 1}</span>
              </Spot>
            );
          })}
        </Board>
      </div>
    </div>
  );
}
