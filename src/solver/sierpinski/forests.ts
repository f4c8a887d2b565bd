import { type Edge, type Gasket, requireLevel } from "./graph";

/** For each vertex, the least vertex that `edges` join it to. */
function componentsOf({ points }: Gasket, edges: readonly Edge[]): number[] {
  const leaders = points.map((_, vertex) => vertex);
  const leaderOf = (vertex: number): number => {
    while (leaders[vertex] !== vertex) vertex = leaders[vertex] as number;
    return vertex;
  };
  for (const edge of edges) {
    const ends = edge.map(leaderOf);
    leaders[Math.max(...ends)] = Math.min(...ends);
  }
  return leaders.map(leaderOf);
}

/** How far some edges are from a spanning tree, which has one piece and no loop. */
export function flawsOf(graph: Gasket, edges: readonly Edge[]): { pieces: number; loops: number } {
  const pieces = new Set(componentsOf(graph, edges)).size;
  return { pieces, loops: edges.length - (graph.points.length - pieces) };
}

/** Every spanning tree, by trying every set of edges. Level 2 would have 2²⁷ sets. */
export function everyTree(graph: Gasket): Edge[][] {
  requireLevel(graph.level, 1);
  return Array.from({ length: 2 ** graph.edges.length }, (_, set) =>
    graph.edges.filter((_, index) => (set >> index) & 1),
  ).filter((edges) => {
    const { pieces, loops } = flawsOf(graph, edges);
    return pieces === 1 && loops === 0;
  });
}

/** The part of a spanning tree that lies in one smaller copy of the gasket. */
export interface Forest {
  /** The copy's top corner, in steps of its own side. */
  readonly place: readonly [a: number, b: number];
  /** One, two or three trees. A tree may be a corner alone, with no edge. */
  readonly trees: readonly { readonly corners: number[]; readonly edges: Edge[] }[];
}

/** A tree's forests in the copies that `depth` rounds of cutting in three leave. */
export function forestsOf(graph: Gasket, tree: readonly Edge[], depth: number): Forest[] {
  requireLevel(depth, graph.level);
  const { points } = graph;
  const side = 2 ** (graph.level - depth);
  const vertexAt = (a: number, b: number): number =>
    points.findIndex((point) => point[0] === a * side && point[1] === b * side);
  const placeOf = (edge: Edge): string =>
    [0, 1]
      .map((axis) => Math.floor(Math.min(...edge.map((end) => points[end]?.[axis] ?? 0)) / side))
      .join();

  const copies = new Map<string, Edge[]>(graph.edges.map((edge) => [placeOf(edge), []]));
  for (const edge of tree) copies.get(placeOf(edge))?.push(edge);
  return [...copies].map(([place, edges]) => {
    const [a = 0, b = 0] = place.split(",").map(Number);
    const corners = [vertexAt(a, b), vertexAt(a + 1, b), vertexAt(a, b + 1)];
    const component = componentsOf(graph, edges);
    const trees = [...new Set(corners.map((corner) => component[corner]))].map((own) => ({
      corners: corners.filter((corner) => component[corner] === own),
      edges: edges.filter(([end]) => component[end] === own),
    }));
    return { place: [a, b], trees };
  });
}
