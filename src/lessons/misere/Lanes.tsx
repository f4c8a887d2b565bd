import { pairs } from "d3-array";
import type { CSSProperties, ReactElement } from "react";
import { STAGES, bigRows, stageOf } from "@/solver/big-rows";
import { Verdict } from "@/kit/charts/Verdict";
import styles from "./Lanes.module.css";
import { GAMES, type Heaps } from "./positions";
import { useText } from "./text";

/** Room for this many positions is kept from the start, so that most games never rescale. */
const ROOM = 8;

/** Past this many positions, only the one in the middle lane has room for its label. */
const MOST_LABELLED = 10;

/** The positions of a game, left to right, each in the lane for its number of big rows. */
export function Lanes({ path }: { path: readonly Heaps[] }): ReactElement {
  const t = useText();
  const room = Math.max(ROOM, path.length);
  const points = path.map((heaps, index) => ({
    x: `${((index + 0.5) / room) * 100}%`,
    y: `${((STAGES.indexOf(stageOf(heaps)) + 0.5) / STAGES.length) * 100}%`,
    outcome: GAMES.misere.outcome({ heaps }),
    moment: stageOf(heaps) === "one",
  }));
  return (
    <div
      className={styles.lanes}
      style={{ "--room": room } as CSSProperties}
      role="img"
      aria-label={t("run.chart", { counts: path.map(bigRows) })}
    >
      {STAGES.map((stage) => (
        <div key={stage} className={styles.lane} data-stage-name={stage}>
          <span>{t(`run.lane.${stage}`)}</span>
        </div>
      ))}
      <svg>
        {pairs(points).map(([from, to], index) => (
          <line key={index} x1={from.x} y1={from.y} x2={to.x} y2={to.y} pathLength={1} />
        ))}
      </svg>
      {points.map(({ x, y, outcome, moment }, index) => (
        <span
          key={index}
          className={styles.point}
          data-moment={moment || undefined}
          style={{ left: x, top: y }}
        >
          <Verdict outcome={outcome} />
          {(moment || room <= MOST_LABELLED) && (
            <small>{t(outcome === "N" ? "run.you" : "run.them")}</small>
          )}
        </span>
      ))}
    </div>
  );
}
