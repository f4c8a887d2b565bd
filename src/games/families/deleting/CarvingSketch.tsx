import { sum } from "d3-array";
import type { ReactElement } from "react";
import type { Carving } from "@/solver/families/deleting/pieces";
import { MatchRow } from "@/kit/sketches/MatchRow";

interface CarvingProps {
  readonly heaps: readonly number[];
  readonly move: Carving;
}

/** A move of a delete game: heaps struck out, heaps cut, and any stick thrown away. */
export function CarvingSketch({ heaps, move }: CarvingProps): ReactElement {
  const slots = Math.max(...heaps.map((heap, row) => heap + (move[row]?.length || 1) - 1));
  const pitch = Math.min(24, Math.floor(220 / slots));
  const line = Math.min(68, Math.floor(176 / heaps.length));
  const height = Math.round(line * 0.7);
  const left = 120 - ((slots - 1) * pitch) / 2;
  return (
    <>
      {heaps.map((heap, row) => {
        const pieces = move[row] ?? [];
        const y = 90 + (row - (heaps.length - 1) / 2) * line - height / 2;
        const shape = { y, pitch, height };
        if (pieces.length === 0) {
          const strike = `M${left - 10} ${y + height - 6}l${(heap - 1) * pitch + 20} ${12 - height}`;
          return (
            <g key={row}>
              <MatchRow {...shape} x={left} count={heap} gone />
              <path d={strike} stroke="var(--ink)" />
            </g>
          );
        }
        const spare = heap - sum(pieces);
        return pieces.map((count, index) => {
          const x = left + (sum(pieces.slice(0, index)) + index * (1 + spare)) * pitch;
          const cut = x - (1 + spare / 2) * pitch;
          return (
            <g key={`${row} ${index}`}>
              <MatchRow {...shape} x={x} count={count} />
              {index > 0 && spare > 0 && (
                <MatchRow {...shape} x={cut} count={spare} chosen={spare} />
              )}
              {index > 0 && spare === 0 && (
                <path
                  d={`M${cut} ${y - 3}v${height + 6}`}
                  stroke="var(--touch)"
                  strokeWidth="2.5"
                  strokeDasharray="4 5"
                />
              )}
            </g>
          );
        });
      })}
    </>
  );
}
