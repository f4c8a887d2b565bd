import { range } from "d3-array";
import type { ReactElement } from "react";
import { Path } from "@/kit/plot/Path";
import { type Geometry, angleOf, pointAt } from "./geometry";

interface Props {
  readonly heaps: readonly number[];
  readonly geometry: Geometry;
}

/** Plates of matches with no lettering, for an emblem. It is SVG. */
export function RingSketch({ heaps, geometry: { radius, plate } }: Props): ReactElement[] {
  // A plate is drawn 20 across, and then scaled.
  const scale = (plate / 20).toFixed(2);
  return heaps.map((size, row) => {
    const place = pointAt(angleOf(row, heaps.length), radius).join();
    const strokes = (length: number): string =>
      range(size)
        .map((slot) => `M${3 * (slot - (size - 1) / 2)} -5v${length}`)
        .join("");
    return (
      <g key={row} transform={`translate(${place}) scale(${scale})`}>
        <circle r={10} fill="var(--card)" stroke="var(--line-strong)" strokeWidth={0.5} />
        <Path d={strokes(10)} stroke="wood" strokeWidth={1.35} />
        <Path d={strokes(1)} stroke="head" strokeWidth={2.15} />
      </g>
    );
  });
}
