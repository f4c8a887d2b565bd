import { range } from "d3-array";
import type { Point } from "@/kit/plot/scales";
import type { Values } from "@/solver/ruleset";
import { type Census, census } from "@/solver/families/subtraction/census";

export const COLUMNS = 250;
const BANDS = 5;
/** Up to this span each heap has a dot of its own. */
const MOST_DOTS = 1000;

/** A stretch of the table, reduced to what a plot can show. */
export interface Picture extends Census {
  readonly bands: readonly Census[];
  readonly coldDots: readonly Point[];
  readonly hotDots: readonly Point[];
  /** For a wide stretch, RGBA rows from the largest value down to 1, in place of `hotDots`. */
  readonly pixels?: Uint8ClampedArray<ArrayBuffer>;
}

function dots(values: Values, from: number, to: number): Pick<Picture, "coldDots" | "hotDots"> {
  const all = range(from, to + 1).map((heap): Point => [heap, values[heap] as number]);
  return { coldDots: all.filter(([, y]) => y === 0), hotDots: all.filter(([, y]) => y > 0) };
}

function density(
  values: Values,
  { from, to, largest }: Census,
): Pick<Picture, "coldDots" | "hotDots" | "pixels"> {
  const width = (to - from) / COLUMNS;
  const pixels = new Uint8ClampedArray(4 * COLUMNS * largest);
  const counts = new Uint16Array(largest + 1);
  // A cell is darkest at a few times the count that an even spread of values would give it.
  const ink = 255 / Math.max(4, (4 * width) / largest);
  const coldDots: Point[] = [];
  for (let column = 0; column < COLUMNS; column++) {
    counts.fill(0);
    const end = from + (column + 1) * width + Number(column === COLUMNS - 1);
    for (let heap = from + column * width; heap < end; heap++) {
      const value = values[heap] as number;
      counts[value] = (counts[value] as number) + 1;
    }
    if (counts[0] !== 0) coldDots.push([from + (column + 0.5) * width, 0]);
    for (let value = 1; value <= largest; value++) {
      const count = counts[value] as number;
      if (count > 0) pixels[4 * ((largest - value) * COLUMNS + column) + 3] = 45 + ink * count;
    }
  }
  return { coldDots, hotDots: [], pixels };
}

export function pictureOf(values: Values, from: number, span: number): Picture {
  const width = span / BANDS;
  const bands = Array.from({ length: BANDS }, (_, band) =>
    census(values, from + band * width, from + (band + 1) * width - Number(band < BANDS - 1)),
  );
  const whole = {
    from,
    to: from + span,
    cold: bands.reduce((sum, { cold }) => sum + cold, 0),
    largest: Math.max(...bands.map(({ largest }) => largest)),
  };
  const marks = span <= MOST_DOTS ? dots(values, from, whole.to) : density(values, whole);
  return { ...whole, bands, ...marks };
}
