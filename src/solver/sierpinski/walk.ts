import type { Random } from "../random";
import { EXITS, type Gasket } from "./graph";

/** A walk whose loops are erased as soon as they close. */
export interface Trail {
  /** From the start to the walker, with no vertex twice. */
  readonly path: readonly number[];
  /** The loop that the last step closed, from the walker round to the walker; or nothing. */
  readonly erased: readonly number[];
}

/** A neighbour of `vertex`, each as likely as the next. */
export function wander({ exits }: Gasket, vertex: number, random: Random): number {
  return exits[EXITS * vertex + Math.floor(EXITS * random())] as number;
}

export function stepTo(path: readonly number[], next: number): Trail {
  const met = path.indexOf(next);
  return met < 0
    ? { path: [...path, next], erased: [] }
    : { path: path.slice(0, met + 1), erased: [...path.slice(met), next] };
}

/** What is left of a walk when its loops are erased in the order that they close. */
export function eraseLoops(walk: readonly number[]): readonly number[] {
  return walk.reduce<readonly number[]>((path, next) => stepTo(path, next).path, []);
}

/** The start, and each of `steps` random steps. */
export function randomWalk(graph: Gasket, from: number, steps: number, random: Random): number[] {
  const walk = [from];
  for (let at = from; walk.length <= steps; walk.push(at)) at = wander(graph, at, random);
  return walk;
}

/** The vertices met by following `next` from one vertex until another. */
export function follow(next: ArrayLike<number>, from: number, to: number): number[] {
  const path = [from];
  for (let at = from; at !== to; path.push(at)) at = next[at] as number;
  return path;
}

/** Keeping only the last exit from each vertex erases the same loops, with no searching. */
export function loopErasedWalk(graph: Gasket, from: number, to: number, random: Random): number[] {
  const lastExit = new Int32Array(graph.points.length);
  for (let at = from; at !== to;) at = lastExit[at] = wander(graph, at, random);
  return follow(lastExit, from, to);
}

/** The loops that a walk closes, in order. */
export function loopsOf(walk: readonly number[]): (readonly number[])[] {
  return walk
    .map((vertex, step) => stepTo(eraseLoops(walk.slice(0, step)), vertex).erased)
    .filter((loop) => loop.length > 0);
}
