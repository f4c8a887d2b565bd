import { greatest, group, least, range } from "d3-array";
import { type Vertex, gameGraph } from "@/solver/game-graph";
import type { Rows } from "@/solver/rows";
import { type Point, WIDTH, along, between, distance } from "./geometry";
import { game, nameOf, sticksIn } from "./positions";

export const RADIUS = 22;
export const MARGIN = 27;

export type Place = Vertex<Rows> & Point;

export interface Link {
  readonly from: Place;
  readonly to: Place;
  readonly bend: Point;
}

export interface Graph {
  readonly height: number;
  /** From the end upwards, and left to right. */
  readonly places: readonly Place[];
  readonly links: readonly Link[];
}

const SWERVES = range(17).flatMap((step) => [step * 14, step * -14]);
const SAMPLES = range(1, 20).map((step) => step / 20);
const ELBOW_ROOM = RADIUS + 9;

/** The gentlest curve that stays in the drawing and clear of the other positions. */
function bendBetween(from: Place, to: Place, places: readonly Place[]): Point {
  const middle = between(from, to, 0.5);
  const others = places.filter(({ y }) => y > from.y && y < to.y);
  const outwards = middle.x < WIDTH / 2 ? -1 : 1;
  const bends = SWERVES.map((swerve) => ({ x: middle.x + swerve * outwards, y: middle.y }));
  const room = (bend: Point): number => {
    const path = SAMPLES.map((t) => along(from, bend, to, t));
    if (path.some(({ x }) => x < 3 || x > WIDTH - 3)) return 0;
    return Math.min(...others.flatMap((other) => path.map((point) => distance(point, other))));
  };
  return bends.find((bend) => room(bend) >= ELBOW_ROOM) ?? greatest(bends, room) ?? middle;
}

/** A game's graph, with one level for each number of sticks, `gap` apart. */
export function layGraph(start: Rows, gap: number): Graph {
  const top = sticksIn(start);
  const longest = ({ position }: Vertex<Rows>): number => Math.max(...nameOf(position));
  const levels = group(gameGraph(game.rules, start), ({ position }) => sticksIn(position));
  const places = range(top + 1).flatMap((sticks) => {
    const level = (levels.get(sticks) ?? []).sort((a, b) => longest(a) - longest(b));
    // Staggered levels keep a long arrow from lying on top of two short ones.
    const apart = level.length > 2 ? 250 / (level.length - 1) : sticks % 2 === 0 ? 130 : 196;
    return level.map((vertex, index) => ({
      ...vertex,
      x: WIDTH / 2 + (index - (level.length - 1) / 2) * apart,
      y: MARGIN + (top - sticks) * gap,
    }));
  });
  const links = places.flatMap((from) =>
    places
      .filter((to) => from.options.some(({ key }) => key === to.key))
      .map((to) => ({ from, to, bend: bendBetween(from, to, places) })),
  );
  return { height: top * gap + 2 * MARGIN, places, links };
}

const STEPS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Where an arrow key leads: along a level, or to the next one. Nothing for any other key. */
export function neighbour<T extends Point>(all: readonly T[], from: T, key: string): T | undefined {
  const step = STEPS[key];
  if (step === undefined) return undefined;
  const ahead = all.filter(({ x, y }) =>
    step.y === 0 ? y === from.y && (x - from.x) * step.x > 0 : (y - from.y) * step.y > 0,
  );
  return least(ahead, ({ x, y }) => Math.abs(y - from.y) * WIDTH + Math.abs(x - from.x)) ?? from;
}
