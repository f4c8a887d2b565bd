/** The data of SVG paths, from D3. Each function draws any number of shapes as one path. */
import { type Path, pathRound } from "d3-path";
import type { Point } from "./scales";

export type Rect = readonly [x: number, y: number, width: number, height: number];

/** Rounded, since the build and the browser may differ in the last digit of a sine. */
function drawn<Shape>(shapes: readonly Shape[], draw: (pen: Path, shape: Shape) => void): string {
  const pen = pathRound(3);
  for (const shape of shapes) draw(pen, shape);
  return pen.toString();
}

/** A straight line through each list of points. */
export function lines(all: readonly (readonly Point[])[]): string {
  return drawn(all, (pen, points) => {
    for (const [index, [x, y]] of points.entries()) pen[index === 0 ? "moveTo" : "lineTo"](x, y);
  });
}

export const segment = (from: Point, to: Point): string => lines([[from, to]]);

/** Strokes of no length. Their caps are dots that no stretch of a plot can squash. */
export function dots(points: readonly Point[]): string {
  return lines(points.map((point) => [point, point]));
}

/** Upright lines at `xs` and level ones at `ys`, from edge to edge of a rectangle. */
export function rules(xs: readonly number[], ys: readonly number[], within: Rect): string {
  const [left, top, width, height] = within;
  return [
    ...xs.map((x) => segment([x, top], [x, top + height])),
    ...ys.map((y) => segment([left, y], [left + width, y])),
  ].join("");
}

export function rects(all: readonly Rect[]): string {
  return drawn(all, (pen, rect) => pen.rect(...rect));
}

export function rings(centres: readonly Point[], radius: number): string {
  return drawn(centres, (pen, [x, y]) => {
    pen.moveTo(x + radius, y);
    pen.arc(x, y, radius, 0, 2 * Math.PI);
  });
}

export function crosses(centres: readonly Point[], arm: number): string {
  const stroke = ([x, y]: Point, rise: number): string =>
    segment([x - arm, y - rise], [x + arm, y + rise]);
  return centres.map((centre) => stroke(centre, arm) + stroke(centre, -arm)).join("");
}

/** A Bézier curve, with one control point or two. */
export function curve(from: Point, first: Point, second: Point, third?: Point): string {
  return drawn([from], (pen) => {
    pen.moveTo(...from);
    if (third) pen.bezierCurveTo(...first, ...second, ...third);
    else pen.quadraticCurveTo(...first, ...second);
  });
}

/** Where a point of a plot is in an `Svg` whose y runs upwards. */
export const upwards = ([x, y]: Point): Point => [x, -y];

/** A square about each cell's centre, inside an `Svg` whose y runs upwards. */
export function squaresAt(cells: readonly Point[], half = 0.5): string {
  return rects(cells.map(([x, y]) => [x - half, -y - half, 2 * half, 2 * half]));
}
