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

/** The points of the spline that `curveBasis` draws, from 0 to 1. */
export function along({ from, bend, to }: Curve): (t: number) => Point {
  return (t) => {
    // Each half starts along the line from its end to the bend, and turns towards the other end.
    const [near, far, u] = t < 0.5 ? [from, to, 2 * t] : [to, from, 2 - 2 * t];
    const turn = (u * u * u) / 6;
    const at = (axis: keyof Point): number =>
      mix(near[axis], bend[axis], u) + turn * (near[axis] - 2 * bend[axis] + far[axis]);
    return { x: at("x"), y: at("y") };
  };
}

/** Only exactly rounded operations, so that the build and the browser draw the same thing. */
export const distance = (a: Point, b: Point): number =>
  Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
