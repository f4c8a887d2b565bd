import type { ReactElement } from "react";
import styles from "./drawings.module.css";

export type Point = readonly [x: number, y: number];

/** An arrow that keeps `clear` of both its points. */
export function Arrow(props: { from: Point; to: Point; clear: number }): ReactElement {
  const { from, to, clear } = props;
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  // Rounded, since engines differ in the last digit and the static HTML must match the browser's.
  const tip = (Math.hypot(dx, dy) - clear).toFixed(1);
  const degrees = ((Math.atan2(dy, dx) * 180) / Math.PI).toFixed(1);
  return (
    <path
      className={styles.stroke}
      transform={`translate(${from.join(" ")}) rotate(${degrees})`}
      d={`M${clear} 0H${tip}m-5-3l5 3l-5 3`}
    />
  );
}
