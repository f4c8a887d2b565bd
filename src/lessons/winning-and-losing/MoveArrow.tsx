import type { ReactElement } from "react";
import { curve, lines } from "@/kit/plot/shapes";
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

const pair = ({ x, y }: Point): [number, number] => [x, y];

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
  const [start, first, second, end] = bezierOf({ from, bend: between(from, bend, neck), to: base });
  const wing = (side: number): Point => ({
    x: base.x + (tip.y - base.y) * side,
    y: base.y - (tip.x - base.x) * side,
  });
  return (
    <g className={styles.arrow} data-stress={stress}>
      <path d={curve(pair(start), pair(first), pair(second), pair(end))} fill="none" />
      <path d={lines([[tip, wing(0.45), wing(-0.45)].map(pair)])} stroke="none" />
    </g>
  );
}
