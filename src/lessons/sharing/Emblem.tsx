import type { ReactElement } from "react";
import { placesAfter } from "@/games/sharing/places";

const ROWS = [3, 4, 5];
const [PITCH, LINE] = [22, 52];

/** Two sticks on their way from a short row to a long one. */
export default function Emblem(): ReactElement {
  const before = placesAfter(ROWS, []);
  const after = placesAfter(ROWS, [{ row: 0, take: 2, to: 2 }]);
  const stick = ({ row, at }: (typeof before)[number], key: number, opacity = 1): ReactElement => (
    <g key={key} transform={`translate(${54 + at * PITCH} ${20 + row * LINE})`} opacity={opacity}>
      <path d="M0 0v40" stroke="var(--wood)" strokeWidth="5" />
      <ellipse rx="4.2" ry="6" fill="var(--head)" />
    </g>
  );
  return (
    <svg viewBox="0 0 240 180" aria-hidden="true">
      {before.map((place, at) => after[at]?.slidAt === 0 && stick(place, at, 0.2))}
      {after.map((place, at) => stick(place, at))}
      <path
        d="M114 38q61 0 61 70m-7-9l7 9 7-9"
        fill="none"
        stroke="var(--faint)"
        strokeWidth="2"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
