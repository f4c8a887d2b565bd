/** The tetrahedron as it is seen from one direction. Heap c runs down the page. */
import { type Triple, losingTriples } from "@/solver/sierpinski/tetrahedron";

/** In degrees. With both 0, the eye looks along the axis of heap b. */
export interface View {
  readonly turn: number;
  readonly tilt: number;
}

export const OPENING: View = { turn: 20, tilt: 20 };
export const ALONG_EDGE: View = { turn: 45, tilt: 0 };

/** The picture runs from −`RADIUS` to `RADIUS`, and the cube of positions is `SIDE` long. */
export const RADIUS = 300;
const SIDE = 330;

export type Sight = "edge" | "axis";

const QUARTERS = [0, 90, 180, 270, 360];
const SIGHTS = QUARTERS.flatMap((turn): (View & { sight: Sight })[] => [
  { turn, tilt: 0, sight: "axis" },
  { turn: turn + 45, tilt: 0, sight: "edge" },
  { turn, tilt: 45, sight: "edge" },
  { turn, tilt: -45, sight: "edge" },
]);

/** A view along an edge or an axis that is no more than `within` degrees away. */
export function sightNear(view: View, within = 0): (View & { sight: Sight }) | undefined {
  if (90 - Math.abs(view.tilt) <= within) {
    return { turn: view.turn, tilt: 90 * Math.sign(view.tilt), sight: "axis" };
  }
  return SIGHTS.find(({ turn, tilt }) => Math.hypot(turn - view.turn, tilt - view.tilt) <= within);
}

export type Showing = Sight | "between";

export function showingOf(view: View): Showing {
  return sightNear(view)?.sight ?? "between";
}

/** The same view in whole degrees, with a turn below 360 and a tilt of at most 90. */
export function tidied({ turn, tilt }: View): View {
  return {
    turn: ((Math.round(turn) % 360) + 360) % 360,
    tilt: Math.max(-90, Math.min(90, Math.round(tilt))),
  };
}

interface Seen {
  readonly x: number;
  readonly y: number;
  /** Away from the eye. */
  readonly z: number;
}

/** Sees a point of the unit cube, whose centre is the middle of the picture. */
export function eyeFor({ turn, tilt }: View): (point: Triple) => Seen {
  const [round, over] = [(turn * Math.PI) / 180, (tilt * Math.PI) / 180];
  const [cos, sin, upright, leaning] = [
    Math.cos(round),
    Math.sin(round),
    Math.cos(over),
    Math.sin(over),
  ];
  return ([a, b, c]) => {
    const ahead = (a - 0.5) * sin + (b - 0.5) * cos;
    return {
      x: SIDE * ((b - 0.5) * sin - (a - 0.5) * cos),
      y: SIDE * ((c - 0.5) * upright - ahead * leaning),
      z: SIDE * (ahead * upright + (c - 0.5) * leaning),
    };
  };
}

/** The faces that point one way, at one distance. */
export interface Facet {
  /** The same from one view to the next, so that a facet seldom needs a new colour. */
  readonly key: number;
  readonly d: string;
  /** From 0 to 1: how much light falls on them, and how far off they are. */
  readonly lit: number;
  readonly far: number;
}

const CORNERS = losingTriples(1);
const LIGHT: Seen = { x: -0.45, y: -0.65, z: -0.6 };

/** A facet is drawn this many times too large, in whole numbers, which are quick to write and read. */
export const GRAIN = 8;
const fine = (value: number): number => Math.round(value * GRAIN);

/** A small tetrahedron for each position, far ones first, gathered into a few `slices` of depth. */
export function facetsOf(triples: readonly Triple[], view: View, slices: number): Facet[] {
  const eye = eyeFor(view);
  const across = Math.sqrt(triples.length);
  const corners = CORNERS.map(eye);
  const reach = (SIDE * Math.sqrt(3)) / 2;

  // A face looks away from the corner opposite, so it is in view when that corner is behind.
  const faces = corners
    .filter(({ z }) => z > 1)
    .map((opposite) => {
      const [first, second, third] = corners
        .filter((corner) => corner !== opposite)
        .map(({ x, y }) => ({ x: x / across, y: y / across })) as [Seen, Seen, Seen];
      const step = (from: Seen, to: Seen): string =>
        `${fine(to.x - from.x)} ${fine(to.y - from.y)}`;
      const facing = -(opposite.x * LIGHT.x + opposite.y * LIGHT.y + opposite.z * LIGHT.z) / reach;
      return {
        first,
        outline: ` ${step(first, second)} ${step(second, third)}z`,
        lit: (facing + 1) / 2,
      };
    });

  // Each block is a step on from the last in its slice, so all its faces can share one list of steps.
  const sliced = Array.from({ length: slices }, () => ({ x: 0, y: 0, steps: [] as string[] }));
  for (const [a, b, c] of triples) {
    const seen = eye([(a + 0.5) / across, (b + 0.5) / across, (c + 0.5) / across]);
    const slice = sliced[Math.floor((slices * (reach - seen.z)) / (2 * reach))];
    if (slice === undefined) continue;
    const [x, y] = [fine(seen.x), fine(seen.y)];
    slice.steps.push(`m${x - slice.x} ${y - slice.y}`);
    [slice.x, slice.y] = [x, y];
  }
  return sliced.flatMap(({ steps }, slice) =>
    (steps.length > 0 ? faces : []).map(({ first, outline, lit }, face) => ({
      key: slice * CORNERS.length + face,
      d: `M${fine(first.x)} ${fine(first.y)}${steps.join(outline)}${outline}`,
      lit,
      far: 1 - slice / slices,
    })),
  );
}
