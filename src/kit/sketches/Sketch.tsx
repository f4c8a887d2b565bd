import type { ReactElement, ReactNode } from "react";

export type Spot = readonly [x: number, y: number];

/** `count` spots in a row, from (x, y) rightwards. */
export function spaced(count: number, x: number, y: number, pitch: number): Spot[] {
  return Array.from({ length: count }, (_, index) => [x + index * pitch, y]);
}

/** One path that draws `stroke` from each spot. A round or square cap turns the default into a dot. */
export function stamp(spots: readonly Spot[], stroke = "h0"): string {
  return spots.map(([x, y]) => `M${+x.toFixed(1)} ${+y.toFixed(1)}${stroke}`).join("");
}

/** A small picture without words, 240 by 180, drawn at build time. */
export function Sketch({ children }: { children: ReactNode }): ReactElement {
  return (
    <svg
      viewBox="0 0 240 180"
      aria-hidden="true"
      fill="none"
      strokeWidth="2"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      {children}
    </svg>
  );
}
