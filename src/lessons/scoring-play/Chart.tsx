import { range, ticks } from "d3-array";
import type { ReactElement, ReactNode } from "react";
import type { ScoringSubtraction } from "@/solver/games/scoring-octal/theorem";
import styles from "./Chart.module.css";
import { useText } from "./text";

/** Enough heaps to show the settling and two periods after it. */
export function heapsShown({ from, period }: ScoringSubtraction): number[] {
  return range(Math.max(40, from + 2 * period + 4));
}

/** A bar for each heap, between two heights, as one path. */
export function bars(
  heaps: readonly number[],
  top: (heap: number) => number,
  foot: (heap: number) => number = () => 0,
): string {
  return heaps
    .map((heap) => `M${heap + 0.1} ${-foot(heap)}V${-top(heap)}h.8V${-foot(heap)}`)
    .join("");
}

interface Props {
  readonly sizes: ScoringSubtraction;
  /** The largest lead. */
  readonly most: number;
  /** Drawn over the bars: across in heaps, and up in negative points. */
  readonly children: ReactNode;
  readonly onPick?: (heap: number) => void;
}

/** The lead of each heap as a bar. It has two halves, which a narrow frame sets on two lines. */
export function Chart({ sizes, most, children, onPick }: Props): ReactElement {
  const t = useText();
  const heaps = heapsShown(sizes);
  const count = heaps.length;
  const half = Math.ceil(count / 2);
  const height = most + 1.5;
  const leads = bars(heaps, (heap) => sizes.lead(heap));
  return (
    <div className={styles.chart}>
      <span>{t("chart.lead")}</span>
      <div
        className={styles.halves}
        role="img"
        aria-label={t("chart.label", { leads: heaps.map((heap) => sizes.lead(heap)) })}
      >
        {[0, half].map((first) => (
          <div
            key={first}
            className={styles.plot}
            data-pickable={onPick && ""}
            onClick={({ clientX, currentTarget }) => {
              const { left, width } = currentTarget.getBoundingClientRect();
              const heap = first + Math.floor((half * (clientX - left)) / width);
              onPick?.(Math.max(0, Math.min(count - 1, heap)));
            }}
          >
            {range(most + 1).map((lead) => (
              <span
                key={lead}
                className={styles.level}
                style={{ top: `${(100 * (most + 0.5 - lead)) / height}%` }}
              >
                <span>{lead}</span>
              </span>
            ))}
            <svg viewBox={`${first} ${-most - 0.5} ${half} ${height}`} preserveAspectRatio="none">
              <path d={leads} fill="var(--wood)" />
              {children}
            </svg>
            {ticks(0, count - 2, 10)
              .filter((heap) => heap >= first && heap < first + half)
              .map((heap) => (
                <span
                  key={heap}
                  className={styles.tick}
                  style={{ left: `${(100 * (heap - first + 0.5)) / half}%` }}
                >
                  {heap}
                </span>
              ))}
          </div>
        ))}
      </div>
      <span>{t("chart.heap")}</span>
    </div>
  );
}
