import type { ReactElement } from "react";
import { RUNNERS, takesOf } from "@/solver/games/scoring-octal/race";
import { bandsOf } from "./bands";
import { SET } from "./game";

const HEAP = 22;

/** Two lanes of the race, half run. */
export default function Emblem(): ReactElement {
  return (
    <svg viewBox="0 0 240 180" aria-hidden="true">
      {RUNNERS.map((runner, lane) => {
        const sticks = bandsOf(HEAP, takesOf(SET, runner, HEAP).slice(0, 3)).map(
          (band, index) => `M${15 + 10 * index} ${30 + 25 * band}`,
        );
        return (
          <g key={runner} transform={`translate(0 ${2 + 95 * lane})`} strokeLinecap="round">
            <rect x={4} width={232} height={31} rx={4} fill="var(--wash)" />
            <rect x={4} y={50} width={232} height={31} rx={4} fill="var(--wash)" />
            <path d={sticks.join("v22") + "v22"} stroke="var(--wood)" strokeWidth={3.5} />
            <path d={sticks.join("v-1.5") + "v-1.5"} stroke="var(--head)" strokeWidth={6} />
          </g>
        );
      })}
    </svg>
  );
}
