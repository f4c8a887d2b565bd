import type { ReactElement } from "react";
import { MatchRow } from "./MatchRow";

interface Props {
  readonly heaps: readonly number[];
  /** What one move takes from each row. */
  readonly takes?: readonly number[];
  readonly centred?: boolean;
}

/** Rows of matches that fill a sketch, with a move about to be made. */
export function RowsSketch({ heaps, takes = [], centred = false }: Props): ReactElement {
  const longest = Math.max(...heaps);
  const pitch = Math.min(28, Math.floor(220 / longest));
  const line = Math.min(56, Math.floor(176 / heaps.length));
  const top = 96 - (line * heaps.length) / 2;
  return (
    <>
      {heaps.map((count, row) => (
        <MatchRow
          key={row}
          x={120 - (((centred ? count : longest) - 1) * pitch) / 2}
          y={top + row * line}
          count={count}
          pitch={pitch}
          height={line - 12}
          chosen={takes[row] ?? 0}
        />
      ))}
    </>
  );
}
