import type { ReactElement } from "react";
import { clocksOf } from "@/solver/games/moore/theorem";
import { Dial } from "./Dial";

const HEAPS = [13, 6, 11, 12];
const HOURS = 3;

/** Beads on cords, each cord winding a clock. */
export default function Emblem(): ReactElement {
  return (
    <svg viewBox="0 0 240 180" aria-hidden="true">
      {clocksOf(HEAPS, HOURS).map(({ size, rows, hour }, column) => (
        <g key={size} transform={`translate(${39 + 54 * column} 142)`}>
          <path d="M0-128V0" stroke="var(--line-strong)" strokeWidth="2" />
          {rows.map((row) => (
            <circle key={row} cy={24 * row - 114} r="8" fill="var(--ink)" />
          ))}
          <Dial hours={HOURS} count={rows.length} hour={hour} />
        </g>
      ))}
    </svg>
  );
}
