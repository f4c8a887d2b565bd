/** A Sierpinski graph on the page: `SIDE` wide, with its top corner at the origin. */
import type { Edge, Gasket } from "@/solver/sierpinski/graph";
import { lines } from "@/kit/plot/shapes";

export const SIDE = 512;
export const HEIGHT = Math.round((SIDE * Math.sqrt(3)) / 2);

/** The length of one edge. */
export function unitOf({ level }: Gasket): number {
  return SIDE / 2 ** level;
}

export function pointAt(a: number, b: number, unit: number): [x: number, y: number] {
  return [((b - a) * unit) / 2, Math.round((10 * (a + b) * unit * HEIGHT) / SIDE) / 10];
}

function pointOf(graph: Gasket, vertex: number): [x: number, y: number] {
  const [a, b] = graph.points[vertex] ?? [0, 0];
  return pointAt(a, b, unitOf(graph));
}

/** Path data for a line through some vertices. */
export function through(graph: Gasket, vertices: readonly number[]): string {
  return lines([vertices.map((vertex) => pointOf(graph, vertex))]);
}

export function segments(graph: Gasket, edges: readonly Edge[]): string {
  return edges.map((edge) => through(graph, edge)).join("");
}

/** Lines of no length, which a round cap turns into dots. */
export function dots(graph: Gasket, vertices: readonly number[]): string {
  return segments(
    graph,
    vertices.map((vertex) => [vertex, vertex]),
  );
}
