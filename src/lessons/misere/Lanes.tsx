import { pairs } from "d3-array";
import type { ReactElement } from "react";
import { STAGES, bigRows, stageOf } from "@/solver/big-rows";
import { Verdict } from "@/kit/charts/Verdict";
import { Box } from "@/kit/layout/Box";
import { Note } from "@/kit/layout/layout";
import { percent } from "@/kit/plot/scales";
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
  // The kit's `Plot` would place these, but its scales would take this lesson past its weight.
  const points = path.map((heaps, index) => ({
    x: percent((100 * (index + 0.5)) / room),
    y: percent((100 * (STAGES.indexOf(stageOf(heaps)) + 0.5)) / STAGES.length),
    outcome: GAMES.misere.outcome({ heaps }),
    moment: stageOf(heaps) === "one",
  }));
  return (
    <Box
      className={styles.lanes}
      vars={{ room }}
      role="img"
      aria-label={t("run.chart", { counts: path.map(bigRows) })}
    >
      {STAGES.map((stage) => (
        <Note key={stage} className={styles.lane} look={stage === "one" && "wash"} pad={[0, 2]}>
          <Box as={stage === "one" ? "b" : "span"}>{t(`run.lane.${stage}`)}</Box>
        </Note>
      ))}
      <svg>
        {pairs(points).map(([from, to], index) => (
          <line
            key={index}
            x1={from.x}
            y1={from.y}
            x2={to.x}
            y2={to.y}
            pathLength={1}
            data-motion="draw"
          />
        ))}
      </svg>
      {points.map(({ x, y, outcome, moment }, index) => (
        <Box key={index} className={styles.point} motion="pop" style={{ left: x, top: y }}>
          <Verdict outcome={outcome} />
          {(moment || room <= MOST_LABELLED) && (
            <Box as={moment ? "b" : "small"} size={moment ? "s" : "xs"}>
              {t(outcome === "N" ? "run.you" : "run.them")}
            </Box>
          )}
        </Box>
      ))}
    </Box>
  );
}
