import { range } from "d3-array";
import type { ReactElement } from "react";
import styles from "./Dial.module.css";

interface Props {
  readonly hours: number;
  /** The ones that it has counted. The hand makes a full turn for every `hours` of them. */
  readonly count: number;
  readonly hour: number;
}

const RIM = 22;

function pointAt(turns: number, radius: number): [number, number] {
  const angle = 2 * Math.PI * turns;
  return [
    Number((radius * Math.sin(angle)).toFixed(2)),
    Number((-radius * Math.cos(angle)).toFixed(2)),
  ];
}

/** A clock around the origin, 48 across: solid blue at 0, and otherwise an open orange ring. */
export function Dial({ hours, count, hour }: Props): ReactElement {
  const past = hour / hours;
  return (
    <g className={styles.dial} data-zero={hour === 0 || undefined}>
      <circle className={styles.face} r={RIM} />
      {hour > 0 && (
        <path
          className={styles.swept}
          d={`M0,0V${1 - RIM}A${RIM - 1},${RIM - 1} 0 ${Number(past > 0.5)} 1 ${pointAt(past, RIM - 1).join()}Z`}
        />
      )}
      <path
        className={styles.ticks}
        d={range(hours)
          .map(
            (tick) => `M${pointAt(tick / hours, 16.5).join()}L${pointAt(tick / hours, 19).join()}`,
          )
          .join("")}
      />
      <path
        className={styles.hand}
        d="M-2.6,0L0,-14.5L2.6,0A2.6,2.6 0 0 1 -2.6,0Z"
        style={{ rotate: `${(360 * count) / hours}deg` }}
      />
    </g>
  );
}
