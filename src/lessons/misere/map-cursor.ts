import { type Field, heapsField, inNumbers, wholeField } from "@/solver/input/fields";
import type { Point } from "@/kit/plot/scales";
import { type Heaps, PUZZLE } from "./positions";

const fourRows = heapsField(inNumbers, { rows: { least: 4, most: 4 } });

/** A position on the map. */
export const cursorField: Field<Heaps> = {
  read: (raw) => fourRows.read(raw).map((heap, row) => wholeField(0, mostIn(row)).read(heap)),
  write: (heaps) => fourRows.write(heaps),
};

function mostIn(row: number): number {
  return PUZZLE.heaps[row] ?? 0;
}

/**
 * Where a step leads: to the next mark, in this block or the one beside it. On a `wide` map
 * row 2 grows from block to block across the page and row 1 down it; on a narrow one they swap.
 */
export function steerMap(heaps: Heaps, [across, down]: Point, wide: boolean): Heaps {
  const inner = down === 0 ? 3 : 2;
  const outer = (down === 0) === wide ? 1 : 0;
  const span = mostIn(inner) + 1;
  const place = (heaps[outer] ?? 0) * span + (heaps[inner] ?? 0) + across + down;
  if (place < 0 || place >= (mostIn(outer) + 1) * span) return heaps;
  const block = Math.floor(place / span);
  return heaps.with(outer, block).with(inner, place - block * span);
}
