import type { ReactElement } from "react";

/** The side of a tile's square, in SVG units. */
export const TILE = 20;

/** One binary digit, drawn so that a column's 1s can be counted at a glance. */
export function Tile({ one }: { one: boolean }): ReactElement {
  return one ? (
    <g>
      <rect x={2} y={2} width={16} height={16} rx={3.5} fill="var(--wood)" />
      <path
        fill="none"
        stroke="var(--on-wood)"
        strokeWidth={1.4}
        strokeLinecap="round"
        d="M8.2 7.7l2.2-1.5v7.6"
      />
    </g>
  ) : (
    <ellipse
      cx={10}
      cy={10}
      rx={2.4}
      ry={3.8}
      fill="none"
      stroke="var(--muted)"
      strokeWidth={1.1}
    />
  );
}
