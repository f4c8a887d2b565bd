import { cumsum, range, sum } from "d3-array";
import type { ReactElement } from "react";
import { hourOf, isSafe, periodOf } from "@/solver/families/deleting/theorems";
import styles from "./Dial.module.css";

/** Radii: of the ring of hours, and of the end of the coil, which loses `PITCH` a turn inwards. */
const [RIM, COIL, PITCH] = [88, 66, 14];
/** The length of coil left bare at a cut, and the lines that it is drawn with for each stick. */
const [GAP, SMOOTH] = [12, 8];

interface Props {
  /** How many heaps the game has. */
  readonly count: number;
  readonly pieces: readonly number[];
  readonly numbered?: boolean;
}

/** A heap wound on its game's clock, one hour a stick, each piece in its colour. It fills ±100. */
export function Dial({ count, pieces, numbered = false }: Props): ReactElement {
  const period = periodOf(count);
  const heap = sum(pieces);
  const radius = (step: number): number => COIL - ((heap - step) / period) * PITCH;
  const point = (step: number, distance = radius(step)): string => {
    const angle = (2 * Math.PI * step) / period;
    return `${(distance * Math.sin(angle)).toFixed(1)} ${(-distance * Math.cos(angle)).toFixed(1)}`;
  };
  const ends = cumsum(pieces);
  return (
    <g>
      <circle className={styles.rim} r={RIM} />
      <path
        className={styles.spokes}
        d={range(period)
          .map((hour) => `M${point(hour, 8)}L${point(hour, RIM)}`)
          .join("")}
      />
      <path className={styles.hand} d={`M${point(heap)}L${point(heap, RIM)}`} />
      {pieces.map((size, index) => {
        const start = (ends[index] ?? 0) - size;
        const bare = (GAP * period) / (2 * Math.PI * radius(start));
        const steps = range(size * SMOOTH + 1).map(
          (n) => start + bare + ((size - bare) * n) / (size * SMOOTH),
        );
        const coil = `M${steps.map((step) => point(step)).join("L")}`;
        const beads = range(1, size + 1).map((stick) => `M${point(start + stick)}h0`);
        return (
          <g key={index} className={styles.piece} data-safe={isSafe(size, count)}>
            <path d={coil} />
            <path d={coil} />
            <path d={beads.join("")} />
          </g>
        );
      })}
      {range(1, period + 1).map((hour) => (
        <g
          key={hour}
          className={styles.hour}
          data-safe={isSafe(hour, count)}
          transform={`translate(${point(hour, RIM)})`}
        >
          {hour === hourOf(heap, count) && <circle className={styles.reached} r={14} />}
          <rect x={-8.5} y={-8.5} width={17} height={17} rx={isSafe(hour, count) ? 2 : 8.5} />
          {numbered && <text dy="0.35em">{hour}</text>}
        </g>
      ))}
    </g>
  );
}
