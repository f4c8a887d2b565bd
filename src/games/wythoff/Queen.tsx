import type { ComponentProps, ReactElement } from "react";
import type { Point } from "@/kit/plot/scales";

const PEARLS = [
  [7, 14],
  [15, 9],
  [24, 6.5],
  [33, 9],
  [41, 14],
] as const;

/** A chess queen in the colour of the ink, one unit across and centred on her square. */
export function Queen({
  at: [across, up],
  ...group
}: ComponentProps<"g"> & { at: Point }): ReactElement {
  return (
    <g style={{ translate: `${across}px ${-up}px` }} {...group}>
      <g transform="scale(.0205) translate(-24 -24)" fill="var(--ink)" stroke="var(--card)">
        <g strokeWidth="2.5" strokeLinejoin="round" paintOrder="stroke">
          <path d="M7 15l7.5 10L15 10l6 14 3-16.5L27 24l6-14 .5 15L41 15l-5 16-2 3 1 3.5q3 1 3 5.5H10q0-4.5 3-5.5l1-3.5-2-3z" />
          {PEARLS.map(([x, y]) => (
            <circle key={x} cx={x} cy={y} r="2.6" strokeWidth="1.2" />
          ))}
        </g>
        <path d="M14 31q10-3 20 0M14.5 37.5q9.5-2 19 0" fill="none" strokeLinecap="round" />
      </g>
    </g>
  );
}
