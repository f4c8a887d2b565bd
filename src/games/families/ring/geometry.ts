/** Where a ring's parts lie, in hundredths of its square, measured from the centre. */
export interface Geometry {
  readonly count: number;
  /** The radius of the circle on which the plates stand. */
  readonly radius: number;
  readonly plate: number;
  /** The width of the window's band. */
  readonly band: number;
}

/** The radius of the arcs that are drawn outside a ring. */
export const ARC_RADIUS = 44;

const BAND_OVER_PLATE = 1.2;

/** The largest plates that keep apart. A `roomy` ring leaves a margin for arcs. */
export function geometryOf(count: number, roomy = false): Geometry {
  const outer = roomy ? 40.5 : 49;
  const spread = 1.62 * Math.sin(Math.PI / Math.max(count, 4));
  const plate = Math.min(0.62 * outer, (spread * outer) / (1 + (spread * BAND_OVER_PLATE) / 2));
  const band = plate * BAND_OVER_PLATE;
  return { count, plate, band, radius: outer - band / 2 };
}

/** Degrees clockwise from the top. */
export function angleOf(place: number, count: number): number {
  return (360 * place) / Math.max(1, count);
}

export function pointAt(angle: number, radius: number): { x: number; y: number } {
  const turn = (angle * Math.PI) / 180;
  // Rounded, since the last digits of a sine differ between the build and a browser.
  const rounded = (value: number): number => Math.round(value * 100) / 100;
  return { x: rounded(radius * Math.sin(turn)), y: rounded(-radius * Math.cos(turn)) };
}

export function arcPath(from: number, to: number, radius: number): string {
  const [start, end] = [pointAt(from, radius), pointAt(to, radius)];
  const size = radius.toFixed(2);
  return `M${start.x} ${start.y}A${size} ${size} 0 ${Number(to - from > 180)} 1 ${end.x} ${end.y}`;
}
