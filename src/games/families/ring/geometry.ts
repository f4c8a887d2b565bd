import { pointRadial } from "d3-shape";
import type { Vars } from "@/kit/layout/Box";
import type { Point } from "@/kit/plot/scales";

/** Where a ring's parts lie, in hundredths of its square, measured from the centre. */
export interface Geometry {
  readonly count: number;
  /** The radius of the circle on which the plates stand. */
  readonly radius: number;
  readonly plate: number;
  /** The width of the window's band. */
  readonly band: number;
}

export const SQUARE = "-50 -50 100 100";

const BAND_OVER_PLATE = 1.2;

/** The largest plates that keep apart. A `roomy` ring leaves a margin for arcs. */
export function geometryOf(count: number, roomy = false): Geometry {
  const outer = roomy ? 40.5 : 49;
  const spread = 1.62 * Math.sin(Math.PI / Math.max(count, 4));
  const plate = Math.min(0.62 * outer, (spread * outer) / (1 + (spread * BAND_OVER_PLATE) / 2));
  const band = plate * BAND_OVER_PLATE;
  return { count, plate, band, radius: outer - band / 2 };
}

/** The geometry as the stylesheet reads it. */
export function ringVars({ radius, plate }: Geometry): Vars {
  return { reach: radius.toFixed(2), plate: plate.toFixed(2) };
}

/** Degrees clockwise from the top. */
export function angleOf(place: number, count: number): number {
  return (360 * place) / Math.max(1, count);
}

export const radians = (angle: number): number => (angle * Math.PI) / 180;

/** Rounded, since the last digits of a sine differ between the build and a browser. */
export function pointAt(angle: number, radius: number): Point {
  const [x, y] = pointRadial(radians(angle), radius);
  return [Number(x.toFixed(2)), Number(y.toFixed(2))];
}
