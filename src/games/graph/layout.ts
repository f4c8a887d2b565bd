import { greatest, min } from "d3-array";
import { pointRadial } from "d3-shape";
import { verticesOf } from "@/solver/games/graph/edges";
import type { Point } from "@/kit/plot/scales";

export const WIDTH = 320;
export const HEIGHT = 230;

export type Points = Readonly<Record<string, Point>>;

/** An edge as it is drawn. Its `knot` is where its weight is written. */
export interface Span {
  readonly from: Point;
  readonly to: Point;
  readonly knot: Point;
}

/** The small graphs, drawn by hand: x and y for A, then for B, and so on. */
const DRAWN: Readonly<Record<string, readonly number[]>> = {
  "AB BC CA": [160, 28, 60, 200, 260, 200],
  "AB BC CD": [50, 195, 80, 40, 240, 40, 270, 195],
  "AB AC AD AE": [160, 115, 55, 32, 265, 32, 265, 198, 55, 198],
  "AB AC AD EF": [115, 135, 115, 28, 28, 198, 202, 198, 285, 28, 285, 198],
  "AB AC DE DF": [80, 32, 28, 198, 132, 198, 240, 198, 188, 32, 292, 32],
  "AB AC DE FG": [80, 32, 28, 198, 132, 198, 210, 32, 210, 198, 290, 32, 290, 198],
  "AB CD EF GH": [40, 32, 40, 198, 120, 32, 120, 198, 200, 32, 200, 198, 280, 32, 280, 198],
  "AB BC CD DA": [75, 30, 245, 30, 245, 200, 75, 200],
  "AB AC AD DE": [100, 115, 30, 28, 30, 202, 222, 75, 292, 195],
  "AB BC CD DE": [28, 190, 94, 40, 160, 190, 226, 40, 292, 190],
  "AB AC BC AD": [170, 115, 32, 30, 32, 200, 294, 115],
  "AB BC CA DE": [118, 32, 28, 198, 208, 198, 288, 32, 288, 198],
  "AB BC CD EF": [32, 198, 32, 32, 198, 32, 198, 198, 288, 32, 288, 198],
  "AB AC AD EF EG HI": [
    80, 125, 80, 22, 20, 205, 140, 205, 185, 112, 222, 22, 222, 205, 298, 22, 298, 205,
  ],
};

/** Vertices spaced evenly round an ellipse, clockwise from the left. */
export function onRing(vertices: readonly string[]): Points {
  return Object.fromEntries(
    vertices.map((vertex, at): [string, Point] => {
      const [x, y] = pointRadial(2 * Math.PI * (at / vertices.length - 0.25), 1);
      return [vertex, [Math.round(WIDTH / 2 + 138 * x), Math.round(HEIGHT / 2 + 98 * y)]];
    }),
  );
}

export function pointsOf(edges: readonly string[]): Points {
  const vertices = verticesOf(edges);
  const drawn = DRAWN[edges.join(" ")];
  if (drawn === undefined) return onRing(vertices);
  return Object.fromEntries(
    vertices
      .sort()
      .map((vertex, at): [string, Point] => [vertex, [drawn[2 * at] ?? 0, drawn[2 * at + 1] ?? 0]]),
  );
}

/** The point a `share` of the way along an edge, and `aside` units to one side of it. */
export function along(
  { from: [x, y], to: [X, Y] }: Omit<Span, "knot">,
  share: number,
  aside = 0,
): Point {
  const across = aside / Math.hypot(X - x, Y - y);
  const rounded = (value: number): number => Math.round(value * 10) / 10;
  return [
    rounded(x + (X - x) * share - (Y - y) * across),
    rounded(y + (Y - y) * share + (X - x) * across),
  ];
}

/** Two knots this far apart do not touch. */
const ROOM = 46;

/** A knot sits at the middle of its edge, unless another is in the way. */
export function spansOf(edges: readonly string[], points: Points): Span[] {
  const taken = Object.values(points);
  const room = ([x, y]: Point): number =>
    Math.min(ROOM, min(taken, ([X, Y]) => Math.hypot(X - x, Y - y)) ?? ROOM);
  return edges.map((edge) => {
    const [from = [0, 0], to = [0, 0]] = Array.from(edge).map((end) => points[end]);
    const places = [0.5, 0.4, 0.6, 0.3, 0.7, 0.22, 0.78].map((share) => along({ from, to }, share));
    const knot = greatest(places, room) ?? from;
    taken.push(knot);
    return { from, to, knot };
  });
}
