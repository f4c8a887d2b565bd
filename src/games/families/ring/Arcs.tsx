import { pairs } from "d3-array";
import { arc as sector } from "d3-shape";
import type { ReactElement } from "react";
import { type Balance, isLevel, rowsOfArc, sumOfArc } from "@/solver/families/ring/shapes";
import { Token } from "@/kit/layout/layout";
import { Path, colour } from "@/kit/plot/Path";
import { curve, segment } from "@/kit/plot/shapes";
import { SQUARE, angleOf, geometryOf, pointAt, radians } from "./geometry";
import { Place } from "./Place";
import styles from "./Ring.module.css";

interface Props {
  readonly heaps: readonly number[];
  readonly balances: readonly Balance[];
}

const RADIUS = 44;
/** Degrees left open between two arcs that end at the same heap. */
const GAP = 3;

/** An arc runs from the middle of its first heap to the middle of its last. */
function spanOf(arc: string, count: number): { from: number; to: number; middle: number } {
  const from = angleOf(rowsOfArc(arc)[0] ?? 0, count);
  const to = from + angleOf(arc.length - 1, count);
  return { from, to, middle: (from + to) / 2 };
}

/** The arcs outside a ring, and threads across it between those that must match. It is SVG. */
export function ArcLines({ heaps, balances }: Props): ReactElement[] {
  const count = heaps.length;
  const { radius, plate } = geometryOf(count, true);
  return balances.map((balance) => {
    const level = isLevel(heaps, balance);
    const ends = balance.map((arc) => {
      const { middle } = spanOf(arc, count);
      const inner = pointAt(middle, radius - plate / 2);
      return { inner, outer: arc.length > 1 ? pointAt(middle, RADIUS) : inner };
    });
    const thread = pairs(
      ends,
      (a, b) =>
        segment(a.outer, a.inner) + curve(a.inner, [0, 0], b.inner) + segment(b.inner, b.outer),
    );
    return (
      <g key={String(balance)} stroke={colour(level ? "lose" : "win-line")} strokeLinecap="round">
        <Path d={thread.join("")} strokeWidth={0.4} strokeDasharray={level ? "none" : "0.8 1.6"} />
        {balance.map((arc) => {
          const { from, to } = spanOf(arc, count);
          const [x, y] = pointAt(from, radius);
          const angles = { startAngle: radians(from + GAP), endAngle: radians(to - GAP) };
          const d = sector()({ ...angles, innerRadius: RADIUS, outerRadius: RADIUS }) ?? "";
          if (arc.length > 1) return <Path key={arc} d={d} strokeLinejoin="round" />;
          return <circle key={arc} cx={x} cy={y} r={(plate / 2 + 0.3).toFixed(2)} fill="none" />;
        })}
      </g>
    );
  });
}

/** Each arc with its sum: a filled square while its balance is level, and an open ring otherwise. */
export function Arcs({ heaps, balances }: Props): ReactElement {
  return (
    <>
      <svg viewBox={SQUARE} aria-hidden="true">
        <ArcLines heaps={heaps} balances={balances} />
      </svg>
      {balances.flatMap((balance) =>
        balance
          .filter((arc) => arc.length > 1)
          .map((arc) => (
            <Place key={arc} angle={spanOf(arc, heaps.length).middle} reach={RADIUS} aria-hidden>
              <Token className={styles.sum} look={isLevel(heaps, balance) ? "P" : "N"}>
                {sumOfArc(heaps, arc)}
              </Token>
            </Place>
          )),
      )}
    </>
  );
}
