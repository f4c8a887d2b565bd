import type { ReactElement } from "react";
import styles from "./drawing.module.css";
import { type Point, along, between, distance } from "./geometry";

/** `refutes` and `waits` answer a wrong colour and an early one; `walked` is a move already made. */
export type Tone = "faint" | "lit" | "refutes" | "waits" | "walked";

interface Props {
  readonly from: Point;
  readonly bend: Point;
  readonly to: Point;
  /** How far short of the centre of `to` its tip stops. */
  readonly short: number;
  readonly tone?: Tone | undefined;
  readonly head?: number;
}

const written = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** One move. Its tail is hidden under the position that it leaves. */
export function Arrow({ from, bend, to, short, tone, head = 6 }: Props): ReactElement {
  const stop = (away: number): number => {
    let t = 1;
    while (t > 0.1 && distance(along(from, bend, to, t), to) < away) t -= 0.005;
    return t;
  };
  const size = tone === undefined || tone === "faint" ? head : head * 1.35;
  const neck = stop(short + size);
  const base = along(from, bend, to, neck);
  const tip = along(from, bend, to, stop(short));
  const wing = (side: number): string =>
    written({ x: base.x + (tip.y - base.y) * side, y: base.y - (tip.x - base.x) * side });
  return (
    <g className={styles.arrow} data-tone={tone}>
      <path d={`M${written(from)}Q${written(between(from, bend, neck))} ${written(base)}`} />
      <polygon points={`${written(tip)} ${wing(0.45)} ${wing(-0.45)}`} />
    </g>
  );
}
