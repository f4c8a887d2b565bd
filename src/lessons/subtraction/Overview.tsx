import { max, range } from "d3-array";
import type { ReactElement } from "react";
import type { Strip } from "@/solver/families/subtraction/windows";
import styles from "./Overview.module.css";

interface Props {
  readonly strip: Strip;
  readonly start: number;
  readonly shift: number | undefined;
  readonly proved: boolean;
}

const FEWEST_HEAPS = 42;

/** The whole strip from afar, a bar for each value: both windows, and in the end its periods. */
export function Overview({ strip, start, shift, proved }: Props): ReactElement {
  const { from, period, width, at } = strip;
  const length = Math.max(FEWEST_HEAPS, from + period + Math.max(period, width));
  const tallest = (max(range(length), at) ?? 0) + 1;
  const heaps = range(proved ? length : start + width);
  const bars = (losing: boolean): string =>
    heaps
      .filter((heap) => (at(heap) === 0) === losing)
      .map((heap) => `M${heap + 0.15} 0v${-at(heap) - 1}h.7V0z`)
      .join("");
  const over = (first: number, count: number): { left: string; width: string } => ({
    left: `${(100 * first) / length}%`,
    width: `${(100 * count) / length}%`,
  });

  return (
    <div className={styles.overview} data-length={length} aria-hidden="true">
      <span className={styles.window} style={over(start, width)} />
      {shift !== undefined && (
        <span className={styles.earlier} style={over(start - shift, width)} />
      )}
      <svg viewBox={`0 ${-tallest} ${length} ${tallest}`} preserveAspectRatio="none">
        <path className={styles.losing} d={bars(true)} />
        <path className={styles.winning} d={bars(false)} />
      </svg>
      {proved &&
        range(from, length, period).map((first, lap) => (
          <span
            key={first}
            className={styles.lap}
            style={{ ...over(first, period), animationDelay: `${300 + lap * 80}ms` }}
          >
            {first + period <= length && period}
          </span>
        ))}
    </div>
  );
}
