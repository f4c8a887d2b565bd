import { max, mean } from "d3-array";
import { type Edges, GROUND, endsOf, jointsOf, linksOf } from "@/solver/games/hackenbush/edges";
import type { Point } from "@/kit/plot/scales";
import { curve as bezier, upwards } from "@/kit/plot/shapes";

/** Where each joint stands. The ground is at height 0, and an edge is about 1 long. */
export type Places = Readonly<Record<string, Point>>;

/** A cubic curve, from an edge's first end to its second. */
export type Curve = readonly [Point, Point, Point, Point];

export interface Layout {
  readonly places: Places;
  readonly curves: readonly Curve[];
  readonly left: number;
  readonly right: number;
  readonly top: number;
}

const PEG_COLUMNS = "ABCDE";
const PEG_ROWS = 4;
const PEG_PITCH = 1.15;

/** The pegs that a reader draws on: `G1` to `G5` on the ground, then `A1` to `E4` above. */
export function pegAt(column: number, row: number): string {
  return row === 0 ? `${GROUND}${column + 1}` : `${PEG_COLUMNS.charAt(column)}${row}`;
}

export const PEGS = Array.from({ length: PEG_COLUMNS.length * (PEG_ROWS + 1) }, (_, index) => {
  const [column, row] = [index % PEG_COLUMNS.length, Math.floor(index / PEG_COLUMNS.length)];
  return { name: pegAt(column, row), column, row };
});

export const PEG_PLACES: Places = Object.fromEntries(
  PEGS.map(({ name, column, row }) => [name, [column * PEG_PITCH, row * PEG_PITCH]]),
);

/** A tree of shortest ways to the ground, with a column for each of its tips. */
function grown(edges: Edges): Places {
  const links = linksOf(edges);
  const above = new Map<string, string[]>([[GROUND, []]]);
  for (const [joint, children] of above) {
    for (const { to } of links.get(joint) ?? []) {
      if (above.has(to)) continue;
      above.set(to, []);
      children.push(to);
    }
  }
  const places: Record<string, Point> = {};
  let tips = 0;
  const place = (joint: string, height: number): number => {
    const x = mean(above.get(joint) ?? [], (child) => place(child, height + 1)) ?? 1.25 * tips++;
    if (joint !== GROUND) places[joint] = [x, height];
    return x;
  };
  place(GROUND, 0);
  return places;
}

export function between([x, y]: Point, [toX, toY]: Point, share: number): Point {
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/** A line whose middle bows aside by `bend`. */
export function bowed(from: Point, to: Point, bend = 0): Curve {
  const [across, up] = [to[0] - from[0], to[1] - from[1]];
  const bow = (4 * bend) / 3 / (Math.hypot(across, up) || 1);
  const control = (share: number): Point => {
    const [x, y] = between(from, to, share);
    return [x - up * bow, y + across * bow];
  };
  return [from, control(1 / 3), control(2 / 3), to];
}

export function towards([x, y]: Point, angle: number, length: number): Point {
  return [x + length * Math.sin(angle), y + length * Math.cos(angle)];
}

/** A loop that leans `angle` from the upright. */
export function petal(at: Point, angle: number, spread = 0.55): Curve {
  return [at, towards(at, angle - spread, 1.15), towards(at, angle + spread, 1.15), at];
}

export function middleOf([a, b, c, d]: Curve): Point {
  return between(between(a, d, 0.5), between(b, c, 0.5), 0.75);
}

/** For an `Svg` whose y runs upwards. */
export function pathOf([a, b, c, d]: Curve): string {
  return bezier(upwards(a), upwards(b), upwards(c), upwards(d));
}

/** Four ways for a loop to lean from a joint, the furthest from its other edges first. */
function freeAngles(edges: Edges, places: Places, joint: string): number[] {
  const [x, y] = places[joint] ?? [0, 0];
  const taken = edges
    .map(endsOf)
    .filter((ends) => ends.includes(joint))
    .flatMap((ends) => ends.filter((end) => end !== joint))
    .map((end) => places[end] ?? ([x, 0] as const))
    .map(([toX, toY]) => Math.atan2(toX - x, toY - y));
  const nearness = (angle: number): number => max(taken, (other) => Math.cos(other - angle)) ?? 0;
  return [0.65, -0.65, 1.9, -1.9].sort((a, b) => nearness(a) - nearness(b));
}

/** Draws a picture at the places given, or on the pegs that it names, or else as a tree. */
export function layOut(edges: Edges, given?: Places): Layout {
  const onPegs = edges.flatMap(endsOf).every((name) => name in PEG_PLACES);
  const places = given ?? (onPegs ? PEG_PLACES : grown(edges));
  const joints = Object.values(places);
  let free = (max(joints, ([x]) => x) ?? -1.25) + 1.25;
  const drawn = new Map<string, number>();

  const curves = edges.map((edge): Curve => {
    const [first, second] = endsOf(edge).map((name) => places[name]);
    const known = first ?? second ?? [(free += 1.25) - 1.25, 0];
    const [from, to]: [Point, Point] = [first ?? [known[0], 0], second ?? [known[0], 0]];
    const pair = [String(from), String(to)].sort().join();
    const twins = drawn.get(pair) ?? 0;
    drawn.set(pair, twins + 1);
    const side = twins % 2 === 0 ? -1 : 1;
    if (String(from) === String(to)) {
      return petal(
        from,
        from[1] === 0 ? 0 : (freeAngles(edges, places, endsOf(edge)[0])[twins % 4] ?? 0),
      );
    }
    // Twins bow apart, and a level edge arches over the joints that it passes.
    const passes = joints.some(([x, y]) => y === from[1] && (x - from[0]) * (x - to[0]) < 0);
    const arch = from[1] === to[1] && (passes || from[1] === 0) ? 0.45 : 0;
    const forwards = (to[0] - from[0] || to[1] - from[1]) > 0 ? 1 : -1;
    const grounded = jointsOf(edge).every((joint) => joint === GROUND);
    const apart = 0.5 * (grounded ? twins : side * Math.ceil(twins / 2));
    return bowed(from, to, forwards * (arch + apart));
  });
  const points = [...joints, ...curves.map(middleOf)];
  return {
    places,
    curves,
    left: Math.min(0, ...points.map(([x]) => x)),
    right: Math.max(0, ...points.map(([x]) => x)),
    top: Math.max(1, ...points.map(([, y]) => y)),
  };
}
