import type { ReactElement, ReactNode } from "react";
import styles from "./Axes.module.css";

export interface Axis {
  readonly label: string;
  /** `at` runs from 0 to 1, rightwards or upwards. */
  readonly ticks: readonly { readonly at: number; readonly text: ReactNode }[];
}

/** Two labelled axes. Their text is HTML, so it keeps its size as the drawing stretches. */
export function Axes({ x, y, children }: { x: Axis; y: Axis; children: ReactNode }): ReactElement {
  return (
    <div className={styles.axes}>
      <span className={styles.yLabel}>{y.label}</span>
      <div className={styles.field}>
        <div aria-hidden="true">
          {y.ticks.map(({ at, text }) => (
            <span key={at} className={styles.yTick} style={{ bottom: `${(100 * at).toFixed(2)}%` }}>
              <span>{text}</span>
            </span>
          ))}
          {x.ticks.map(({ at, text }) => (
            <span key={at} className={styles.xTick} style={{ left: `${(100 * at).toFixed(2)}%` }}>
              <span data-last={at > 0.95 || undefined}>{text}</span>
            </span>
          ))}
        </div>
        {children}
      </div>
      <span className={styles.xLabel}>{x.label}</span>
    </div>
  );
}
