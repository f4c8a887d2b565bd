import type { ReactElement } from "react";
import { type Balance, isLevel, rowsOfArc, sumOfArc } from "@/solver/families/ring/shapes";
import styles from "./Arcs.module.css";
import { ARC_RADIUS, angleOf, arcPath, geometryOf, pointAt } from "./geometry";

interface Props {
  readonly heaps: readonly number[];
  readonly balances: readonly Balance[];
}

/** Degrees left open between two arcs that end at the same heap. */
const GAP = 3;

/** An arc runs from the middle of its first heap to the middle of its last. */
function spanOf(arc: string, count: number): { from: number; to: number; middle: number } {
  const from = angleOf(rowsOfArc(arc)[0] ?? 0, count);
  const to = from + angleOf(arc.length - 1, count);
  return { from, to, middle: (from + to) / 2 };
}

/** The arcs outside a ring, and threads across it between those that must match. It is SVG. */
export function ArcLines({ heaps, balances }: Props): ReactElement {
  const count = heaps.length;
  const { radius, plate } = geometryOf(count, true);
  return (
    <>
      {balances.map((balance) => {
        const ends = balance.map((arc) => {
          const { middle } = spanOf(arc, count);
          const inner = pointAt(middle, radius - plate / 2);
          const outer = arc.length > 1 ? pointAt(middle, ARC_RADIUS) : inner;
          return { inner: `${inner.x} ${inner.y}`, outer: `${outer.x} ${outer.y}` };
        });
        const thread = ends.slice(1).map(({ inner, outer }, index) => {
          const before = ends[index] ?? { inner, outer };
          return `M${before.outer}L${before.inner}Q0 0 ${inner}L${outer}`;
        });
        return (
          <g key={String(balance)} className={styles.lines} data-level={isLevel(heaps, balance)}>
            <path className={styles.thread} d={thread.join("")} />
            {balance.map((arc) => {
              const { from, to } = spanOf(arc, count);
              const { x, y } = pointAt(from, radius);
              return arc.length > 1 ? (
                <path key={arc} d={arcPath(from + GAP, to - GAP, ARC_RADIUS)} />
              ) : (
                <circle key={arc} cx={x} cy={y} r={(plate / 2 + 0.3).toFixed(2)} />
              );
            })}
          </g>
        );
      })}
    </>
  );
}

/** Each arc with its sum: a filled square while its balance is level, and an open ring otherwise. */
export function Arcs({ heaps, balances }: Props): ReactElement {
  return (
    <>
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <ArcLines heaps={heaps} balances={balances} />
      </svg>
      {balances.flatMap((balance) =>
        balance
          .filter((arc) => arc.length > 1)
          .map((arc) => {
            const { x, y } = pointAt(spanOf(arc, heaps.length).middle, ARC_RADIUS);
            return (
              <span
                key={arc}
                className={styles.sum}
                style={{ left: `${(50 + x).toFixed(2)}%`, top: `${(50 + y).toFixed(2)}%` }}
                data-level={isLevel(heaps, balance)}
                aria-hidden="true"
              >
                {sumOfArc(heaps, arc)}
              </span>
            );
          }),
      )}
    </>
  );
}
