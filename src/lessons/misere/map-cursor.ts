import { type Field, heapsField, inNumbers, wholeField } from "@/solver/input/fields";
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

const ARROWS: Readonly<Record<string, { across: boolean; step: number }>> = {
  ArrowLeft: { across: true, step: -1 },
  ArrowRight: { across: true, step: 1 },
  ArrowUp: { across: false, step: -1 },
  ArrowDown: { across: false, step: 1 },
};

/**
 * Where an arrow key leads: to the next mark, in this block or the one beside it. On a `wide` map
 * row 2 grows from block to block across the page and row 1 down it; on a narrow one they swap.
 */
export function steerMap(heaps: Heaps, key: string, wide: boolean): Heaps | undefined {
  const arrow = ARROWS[key];
  if (arrow === undefined) return undefined;
  const inner = arrow.across ? 3 : 2;
  const outer = arrow.across === wide ? 1 : 0;
  const span = mostIn(inner) + 1;
  const place = (heaps[outer] ?? 0) * span + (heaps[inner] ?? 0) + arrow.step;
  if (place < 0 || place >= (mostIn(outer) + 1) * span) return heaps;
  const block = Math.floor(place / span);
  return heaps.with(outer, block).with(inner, place - block * span);
}
