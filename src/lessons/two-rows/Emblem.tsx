import type { ReactElement } from "react";
import { Chequered } from "@/kit/sketches/Chequered";
import { MatchRow } from "@/kit/sketches/MatchRow";
import { Sketch } from "@/kit/sketches/Sketch";
import { Rook } from "./Rook";

const [ACROSS, UP] = [5, 3];
const [CELL, LEFT, FLOOR] = [26, 48, 136];

/** A rook, and the two rows that measure its way home. No square is painted yet. */
export default function Emblem(): ReactElement {
  const [x, y] = [LEFT + (ACROSS + 0.5) * CELL, FLOOR - (UP + 0.5) * CELL];
  return (
    <Sketch>
      <Chequered x={LEFT} y={FLOOR - 5 * CELL} files={7} ranks={5} cell={CELL} />
      <path
        d={`M${LEFT + CELL / 2} ${y}H${x}V${FLOOR - CELL / 2}`}
        stroke="var(--touch)"
        strokeWidth="6"
        strokeDasharray={`0 ${CELL}`}
      />
      <svg x={x - 22} y={y - 27} width="44" height="44" strokeWidth="1">
        <Rook />
      </svg>
      <MatchRow x={LEFT + 1.5 * CELL} y={FLOOR + 8} count={ACROSS} pitch={CELL} />
      <g transform={`translate(${LEFT - 40} ${FLOOR}) rotate(-90)`}>
        <MatchRow x={1.5 * CELL} y={0} count={UP} pitch={CELL} />
      </g>
    </Sketch>
  );
}
