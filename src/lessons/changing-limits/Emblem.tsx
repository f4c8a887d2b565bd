import type { ReactElement } from "react";
import { losingRuns } from "@/solver/games/turn-cap/runs";
import { Sketch } from "@/kit/sketches/Sketch";

const [TURNS, LAST, CELL] = [6, 27, 8];

/** The ladder of losing bands, when each turn allows one more than the last. */
export default function Emblem(): ReactElement {
  return (
    <Sketch>
      {losingRuns((turn) => turn, TURNS, LAST).map((runs, row) => (
        <g key={row} transform={`translate(8 ${20 + 28 * row})`}>
          <path d={`M0 0h${(LAST + 1) * CELL}`} stroke="var(--win-line)" strokeWidth="1.5" />
          {runs.map(({ least, most }) => (
            <rect
              key={least}
              x={least * CELL}
              y="-8"
              width={(most - least + 1) * CELL}
              height="16"
              rx="2"
              fill="var(--lose)"
            />
          ))}
        </g>
      ))}
    </Sketch>
  );
}
