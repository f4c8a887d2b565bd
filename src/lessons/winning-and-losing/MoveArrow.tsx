import type { ReactElement } from "react";
import styles from "./MoveArrow.module.css";
import { type Curve, type Point, along, between, bezierOf, distance } from "./geometry";

/** `refutes` and `waits` answer a wrong colour and an early one; `walked` is a move already made. */
export type Stress = "faint" | "lit" | "refutes" | "waits" | "walked";

interface Props extends Curve {
  /** How far short of the centre of `to` its tip stops. */
  readonly short: number;
  readonly stress?: Stress | undefined;
  readonly head?: number;
}

/** In place of d3-shape, which would take the lesson past its weight. */
const written = (...points: Point[]): string =>
  points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(" ");

/** One move. Its tail is hidden under the position that it leaves. */
export function MoveArrow({ from, bend, to, short, stress, head = 6 }: Props): ReactElement {
  const at = along({ from, bend, to });
  const stop = (away: number): number => {
    let t = 1;
    while (t > 0.1 && distance(at(t), to) < away) t -= 0.005;
    return t;
  };
  const neck = stop(short + (stress === undefined || stress === "faint" ? head : head * 1.35));
  const [base, tip] = [at(neck), at(stop(short))];
  const [start, ...shaft] = bezierOf({ from, bend: between(from, bend, neck), to: base });
  const wing = (side: number): Point => ({
    x: base.x + (tip.y - base.y) * side,
    y: base.y - (tip.x - base.x) * side,
  });
  return (
    <g className={styles.arrow} data-stress={stress}>
      <path d={`M${written(start)}C${written(...shaft)}`} fill="none" />
      <path d={`M${written(tip, wing(0.45), wing(-0.45))}`} stroke="none" />
    </g>
  );
}
