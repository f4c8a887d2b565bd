import { range } from "d3-array";
import type { ReactElement } from "react";
import { type Spot, stamp } from "./Sketch";

interface Props {
  /** The top of the first match. */
  readonly x: number;
  readonly y: number;
  readonly count: number;
  readonly pitch?: number;
  readonly height?: number;
  /** How many, at the right-hand end, are about to be taken. */
  readonly chosen?: number;
  readonly gone?: boolean;
}

/** A row of matches in a sketch. */
export function MatchRow(props: Props): ReactElement {
  const { x, y, count, pitch = 20, height = 32, chosen = 0, gone = false } = props;
  const tenths = (share: number): number => Math.round(height * share * 10) / 10;
  const heads = range(count).map((stick): Spot => [x + stick * pitch, y + tenths(0.11)]);
  return (
    <g opacity={gone ? 0.25 : undefined}>
      {chosen > 0 && (
        <rect
          x={x + (count - chosen - 0.5) * pitch}
          y={y - 4}
          width={chosen * pitch}
          height={height + 8}
          rx="6"
          fill="var(--touch-tint)"
          stroke="var(--touch)"
        />
      )}
      <path
        d={stamp(heads, `v${tenths(0.89)}`)}
        stroke="var(--wood)"
        strokeWidth={tenths(0.125)}
        strokeLinecap="butt"
      />
      <path d={stamp(heads, `v${tenths(0.08)}`)} stroke="var(--head)" strokeWidth={tenths(0.21)} />
    </g>
  );
}
