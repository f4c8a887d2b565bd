import { range } from "d3-array";
import type { ReactElement } from "react";
import { digit, lessOne } from "@/solver/games/delete/theorem";
import { TILE, Tile } from "@/games/families/deleting/Tile";
import { COLUMNS } from "./game";

const ROWS = lessOne([12, 46, 15, 40]);

/** The scanner on its way, before it has found anything. */
export default function Emblem(): ReactElement {
  const left = (column: number): number => (COLUMNS - 1 - column) * TILE;
  return (
    <svg viewBox="-4 -8 128 96" aria-hidden="true">
      <rect x={left(2)} y={-4} width={3 * TILE} height={88} rx={4} fill="var(--wash)" />
      <rect
        x={left(2)}
        y={-4}
        width={TILE}
        height={88}
        rx={4}
        fill="var(--card)"
        stroke="var(--ink)"
      />
      {ROWS.map((number, row) =>
        range(COLUMNS).map((column) => (
          <g key={`${row} ${column}`} transform={`translate(${left(column)} ${row * TILE})`}>
            <Tile one={digit(number, column) === 1} />
          </g>
        )),
      )}
    </svg>
  );
}
