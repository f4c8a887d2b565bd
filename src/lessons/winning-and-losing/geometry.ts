import { interpolateBasis, interpolateNumber } from "d3-interpolate";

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

export const between = (from: Point, to: Point, t: number): Point => ({
  x: interpolateNumber(from.x, to.x)(t),
  y: interpolateNumber(from.y, to.y)(t),
});

/** The points of the spline that `curveBasis` draws, from 0 to 1. */
export function along({ from, bend, to }: Curve): (t: number) => Point {
  const x = interpolateBasis([from.x, bend.x, to.x]);
  const y = interpolateBasis([from.y, bend.y, to.y]);
  return (t) => ({ x: x(t), y: y(t) });
}

/** Only exactly rounded operations, so that the build and the browser draw the same thing. */
export const distance = (a: Point, b: Point): number =>
  Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
