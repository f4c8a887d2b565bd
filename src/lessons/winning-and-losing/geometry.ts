/** Every drawing is this many units wide. A unit is a pixel on a small phone, and more elsewhere. */
export const WIDTH = 316;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const mix = (from: number, to: number, t: number): number => from + (to - from) * t;

export const between = (from: Point, to: Point, t: number): Point => ({
  x: mix(from.x, to.x, t),
  y: mix(from.y, to.y, t),
});

/** A point on the quadratic curve that `bend` pulls aside. */
export const along = (from: Point, bend: Point, to: Point, t: number): Point =>
  between(between(from, bend, t), between(bend, to, t), t);

/** Only exactly rounded operations, so that the build and the browser draw the same thing. */
export const distance = (a: Point, b: Point): number =>
  Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
