/** Every drawing is this many units wide. A unit is a pixel on a small phone, and more elsewhere. */
export const WIDTH = 316;
/** The room above the top level, and below the bottom one. */
export const MARGIN = 27;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The way of an arrow, which `bend` pulls aside. */
export interface Curve {
  readonly from: Point;
  readonly bend: Point;
  readonly to: Point;
}

/** In place of d3-interpolate, whose colours would take the lesson past its weight. */
export const mix = (from: number, to: number, t: number): number => from + (to - from) * t;

export const between = (from: Point, to: Point, t: number): Point => ({
  x: mix(from.x, to.x, t),
  y: mix(from.y, to.y, t),
});

/** A curve as a cubic Bézier, whose middle is pulled two thirds of the way to the bend. */
export function bezierOf({ from, bend, to }: Curve): [Point, Point, Point, Point] {
  return [from, between(from, bend, 8 / 9), between(to, bend, 8 / 9), to];
}

/** The points of a curve, from 0 to 1. */
export function along(curve: Curve): (t: number) => Point {
  const [a, b, c, d] = bezierOf(curve);
  return (t) => {
    const middle = between(b, c, t);
    return between(between(between(a, b, t), middle, t), between(middle, between(c, d, t), t), t);
  };
}

/** Only exactly rounded operations, so that the build and the browser draw the same thing. */
export const distance = (a: Point, b: Point): number =>
  Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
