import type { Rows } from "../../rows";
import type { Field } from "../../input/fields";
import { fold } from "../../input/numbers";
import { LIMITS } from "../../limits";
import { Refusal, excerpt } from "../../refusal";

/** A weighted graph. An edge is the letters of its two ends, and its row in `heaps` is its weight. */
export interface Graph extends Rows {
  readonly edges: readonly string[];
}

/** Some of a graph's edges, by row, ascending. */
export type Part = readonly number[];

function readEdge(raw: unknown): string {
  const edge = typeof raw === "string" ? fold(raw) : "";
  if (!/^([a-z])(?!\1)[a-z]$/i.test(edge)) throw new Refusal("notAnEdge", { text: excerpt(raw) });
  return edge.toUpperCase();
}

export const edgesField: Field<readonly string[]> = {
  read(raw) {
    const given = typeof raw === "string" ? (fold(raw).match(/[^\s,;"()[\]]+/g) ?? []) : raw;
    const items: readonly unknown[] = Array.isArray(given) ? given : [given];
    if (items.length === 0) throw new Refusal("missing");
    if (items.length > LIMITS.heaps) {
      throw new Refusal("tooManyHeaps", { count: items.length, most: LIMITS.heaps });
    }
    return Array.from(items, readEdge);
  },
  write: (edges) => edges.join(","),
};

export function verticesOf(edges: readonly string[]): string[] {
  return [...new Set(edges.join(""))];
}

/** The edges of `part` that meet at a vertex. */
export function edgesAt(
  edges: readonly string[],
  vertex: string,
  part: Part = [...edges.keys()],
): Part {
  return part.filter((row) => edges[row]?.includes(vertex));
}

/** A vertex at which all the edges of `part` meet, if it is a star. */
export function centreOf(edges: readonly string[], part: Part): string | undefined {
  const ends = Array.from(edges[part[0] ?? -1] ?? "");
  return ends.find((vertex) => part.every((row) => edges[row]?.includes(vertex)));
}

/** The connected pieces of `part`. */
export function piecesOf(edges: readonly string[], part: Part = [...edges.keys()]): Part[] {
  let islands: string[] = [];
  for (const row of part) {
    const edge = edges[row] ?? "";
    const touched = islands.filter((island) =>
      Array.from(edge).some((end) => island.includes(end)),
    );
    const joined = verticesOf([...touched, edge]).join("");
    islands = [...islands.filter((island) => !touched.includes(island)), joined];
  }
  return islands
    .map((island) => part.filter((row) => island.includes(edges[row]?.charAt(0) ?? "")))
    .sort(([a = 0], [b = 0]) => a - b);
}

export function subgraph({ edges, heaps }: Graph, part: Part): Graph {
  return { edges: part.map((row) => edges[row] ?? ""), heaps: part.map((row) => heaps[row] ?? 0) };
}

/** It is exact however heavy the edges are. */
export function totalOf(heaps: readonly number[], part: Part): bigint {
  return part.reduce((sum, row) => sum + BigInt(heaps[row] ?? 0), 0n);
}
