import { cross, range } from "d3-array";
import type { ReactElement } from "react";
import { type Spot, stamp } from "./Sketch";

interface Props {
  readonly x: number;
  readonly y: number;
  readonly files: number;
  readonly ranks: number;
  readonly cell: number;
}

/** A chessboard in a sketch, from its top left corner. */
export function Chequered({ x, y, files, ranks, cell }: Props): ReactElement {
  const dark = cross(range(files), range(ranks))
    .filter(([file, rank]) => (file + ranks - rank) % 2 === 1)
    .map(([file, rank]): Spot => [x + (file + 0.5) * cell, y + (rank + 0.5) * cell]);
  return (
    <>
      <path
        d={stamp(dark)}
        stroke="var(--wood)"
        strokeWidth={cell}
        strokeLinecap="square"
        opacity="0.35"
      />
      <rect x={x} y={y} width={files * cell} height={ranks * cell} stroke="var(--line-strong)" />
    </>
  );
}
