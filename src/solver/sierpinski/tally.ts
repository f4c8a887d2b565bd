import type { Random } from "../random";
import type { Edge, Gasket } from "./graph";
import { branchesOf, sampleTree } from "./wilson";

/** How often each of a small graph's `trees` comes up, among so many that Wilson's algorithm grows. */
export function tally(
  graph: Gasket,
  trees: readonly (readonly Edge[])[],
  grown: number,
  random: Random,
): number[] {
  // A tree has one list of parents, which is far cheaper to compare than its edges.
  const seen = new Map<number, { parents: ArrayLike<number>; times: number }>();
  for (let sample = 0; sample < grown; sample++) {
    const parents = sampleTree(graph, random);
    let key = 0;
    for (let vertex = 0; vertex < parents.length; vertex++) {
      key = key * parents.length + (parents[vertex] as number);
    }
    seen.set(key, { parents, times: (seen.get(key)?.times ?? 0) + 1 });
  }
  const byEdges = new Map(
    [...seen.values()].map(({ parents, times }) => [String(branchesOf(graph, parents)), times]),
  );
  return trees.map((tree) => byEdges.get(String(tree)) ?? 0);
}
