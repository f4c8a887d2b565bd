import type { ReactElement } from "react";
import styles from "./Bits.module.css";

/** The side of a tile's square, in SVG units. */
export const TILE = 20;

/** One binary digit, drawn so that a column's 1s can be counted at a glance. */
export function Tile({ one }: { one: boolean }): ReactElement {
  return one ? (
    <g className={styles.one}>
      <rect x={2} y={2} width={16} height={16} rx={3.5} />
      <path d="M8.2 7.7l2.2-1.5v7.6" />
    </g>
  ) : (
    <ellipse className={styles.zero} cx={10} cy={10} rx={2.4} ry={3.8} />
  );
}
