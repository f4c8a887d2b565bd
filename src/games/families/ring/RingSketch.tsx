import type { ReactElement } from "react";
import { type Geometry, angleOf, pointAt } from "./geometry";

interface Props {
  readonly heaps: readonly number[];
  readonly geometry: Geometry;
}

/** Plates of matches with no lettering, for an emblem. It is SVG. */
export function RingSketch({ heaps, geometry: { radius, plate } }: Props): ReactElement {
  const [gap, height] = [plate * 0.15, plate * 0.5];
  return (
    <g strokeLinecap="round">
      {heaps.map((size, row) => {
        const { x, y } = pointAt(angleOf(row, heaps.length), radius);
        const strokes = (length: number): string =>
          Array.from({ length: size }, (_, slot) => {
            const left = x + gap * (slot - (size - 1) / 2);
            return `M${left.toFixed(1)} ${(y - height / 2).toFixed(1)}v${length.toFixed(1)}`;
          }).join("");
        return (
          <g key={row}>
            <circle
              cx={x}
              cy={y}
              r={(plate / 2).toFixed(1)}
              fill="var(--card)"
              stroke="var(--line-strong)"
              strokeWidth={0.6}
            />
            <path d={strokes(height)} stroke="var(--wood)" strokeWidth={(gap * 0.45).toFixed(1)} />
            <path
              d={strokes(height * 0.1)}
              stroke="var(--head)"
              strokeWidth={(gap * 0.72).toFixed(1)}
            />
          </g>
        );
      })}
    </g>
  );
}
