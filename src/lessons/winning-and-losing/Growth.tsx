import { scaleLog } from "d3-scale";
import { Fragment, type ReactElement, type ReactNode } from "react";
import { show } from "@/text/phrase";
import { Frame } from "@/kit/frame/Frame";
import { Plot } from "@/kit/plot/Plot";
import { Label, Line } from "@/kit/plot/marks";
import type { Point } from "@/kit/plot/scales";
import { SECONDS, gamesFrom, spaced } from "./counts";
import styles from "./Growth.module.css";
import { PUZZLE } from "./positions";
import { useText } from "./text";

const LADDER = [[1, 2], [2, 2], [1, 2, 3], [1, 3, 5], [3, 4, 5], PUZZLE.heaps];
const SPANS = ["minute", "day", "year"] as const;

/** Games counted, on a scale where each extra digit is the same step. */
export function Growth({ rows }: { rows: readonly number[] }): ReactElement {
  const t = useText();
  const bars = [...LADDER, rows].map((heaps) => ({ name: show(heaps), games: gamesFrom(heaps) }));
  const spans = new Map(SPANS.map((span) => [SECONDS[span], t(`growth.${span}`)]));
  const yours = (text: string | undefined, bar: number): ReactNode =>
    bar === LADDER.length ? <b>{text}</b> : text;
  return (
    <Frame
      goal={t("growth.goal")}
      status={t.rich("growth.status", { heaps: rows, games: spaced(gamesFrom(rows)) })}
    >
      <Plot
        label={bars.map(({ name, games }) => `${name}: ${spaced(games)}`).join("; ")}
        width="44rem"
        height="17rem"
        vars={{ "gutter-y": "4.25rem" }}
        x={{
          domain: [1, 2 * Math.max(...bars.map(({ games }) => Number(games)))],
          scale: scaleLog,
          ticks: [...spans.keys()],
          format: (seconds) => spans.get(seconds),
          grid: true,
        }}
        y={{
          domain: [bars.length - 0.6, -0.7],
          ticks: [...bars.keys()],
          format: (bar) => yours(bars[bar]?.name, bar),
        }}
      >
        {bars.map(({ games }, bar) => {
          const tip: Point = [Number(games), bar];
          return (
            <Fragment key={bar}>
              <Line
                points={[[1, bar], tip]}
                className={styles.stem}
                stroke="wood"
                width={8}
                strokeLinecap="butt"
              />
              <Label at={tip} className={styles.head} />
              <Label at={[1, bar - 0.4]} side="right" size="s">
                {yours(spaced(games), bar)}
              </Label>
            </Fragment>
          );
        })}
      </Plot>
    </Frame>
  );
}
