import { scaleLog } from "d3-scale";
import type { ReactElement } from "react";
import { show } from "@/text/phrase";
import { Frame } from "@/kit/frame/Frame";
import { percent } from "@/kit/plot/scales";
import { SECONDS, gamesFrom, spaced } from "./counts";
import styles from "./Growth.module.css";
import { PUZZLE } from "./positions";
import { useText } from "./text";

const LADDER = [[1, 2], [2, 2], [1, 2, 3], [1, 3, 5], [3, 4, 5], PUZZLE.heaps];
const SPANS = ["minute", "day", "year"] as const;

/** Games counted, on a scale where each extra digit is the same step. */
export function Growth({ rows }: { rows: readonly number[] }): ReactElement {
  const t = useText();
  const widest = Math.max(...[rows, PUZZLE.heaps].map((heaps) => Number(gamesFrom(heaps))));
  const digits = scaleLog([1, widest], [0, 100]);
  const share = (count: number): string => percent(digits(count));
  const games = gamesFrom(rows);
  return (
    <Frame
      goal={t("growth.goal")}
      status={t.rich("growth.status", { heaps: rows, games: spaced(games) })}
    >
      <div className={styles.chart}>
        <div className={styles.marks} aria-hidden="true">
          {SPANS.map((span) => (
            <span key={span} style={{ left: share(SECONDS[span]) }}>
              {t(`growth.${span}`)}
            </span>
          ))}
        </div>
        <dl>
          {[...LADDER, rows].map((heaps, index) => (
            <div key={index} data-yours={index === LADDER.length || undefined}>
              <dt>{show(heaps)}</dt>
              <dd>
                <span>{spaced(gamesFrom(heaps))}</span>
                <i style={{ width: share(Number(gamesFrom(heaps))) }} />
              </dd>
            </div>
          ))}
        </dl>
      </div>
    </Frame>
  );
}
