import { greatest, group, range } from "d3-array";
import { type Vertex, gameGraph } from "@/solver/game-graph";
import type { Rows } from "@/solver/rows";
import { MARGIN, type Point, WIDTH, along, between, distance } from "./geometry";
import { game, nameOf, sticksIn } from "./positions";

export const RADIUS = 22;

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

const SWERVES = range(17).flatMap((step) => [step * 10, step * -10]);
const SAMPLES = range(1, 20).map((step) => step / 20);
const ELBOW_ROOM = RADIUS + 9;

/** The gentlest curve that stays in the drawing and clear of the other positions. */
function bendBetween(from: Place, to: Place, places: readonly Place[]): Point {
  const middle = between(from, to, 0.5);
  const others = places.filter(({ y }) => y > from.y && y < to.y);
  const outwards = middle.x < WIDTH / 2 ? -1 : 1;
  const bends = SWERVES.map((swerve) => ({ x: middle.x + swerve * outwards, y: middle.y }));
  const room = (bend: Point): number => {
    const path = SAMPLES.map(along({ from, bend, to }));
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
