import { analyse, graphValue } from "./analysis";
import { type Graph, centreOf, edgesField } from "./edges";
import { graphMoves } from "./moves";
import { heapsField, inNumbers } from "../../input/fields";
import { Refusal } from "../../refusal";
import type { Ruleset } from "../../ruleset";
import { type Takes, afterTakes, canTake, takesNotation } from "../../families/several-rows";

/** Graph Nim: choose a vertex, and lower any of its edges by any amounts. */
export const graph: Ruleset<Graph, Takes> = {
  id: "graph",
  example: { heaps: "3,5,4,2", edges: "AB,AC,BC,AD" },
  fields: { heaps: heapsField(inNumbers), edges: edgesField },
  check({ edges, heaps }) {
    if (edges.length !== heaps.length) {
      throw new Refusal("weightPerEdge", { edges: edges.length, weights: heaps.length }, "heaps");
    }
  },
  moves: graphMoves,
  allows: (position, takes) =>
    canTake(position, takes) &&
    centreOf(
      position.edges,
      takes.map(({ row }) => row),
    ) !== undefined,
  apply: afterTakes,
  key: ({ edges, heaps }) => `${edges.join("")}${heaps.join(",")}`,
  notation: takesNotation,
  formula: {
    covers: () => true,
    outcome: (position, play) => analyse(position, play).outcome,
    grundy: graphValue,
    *winningMoves(position, play) {
      const analysis = analyse(position, play);
      if (analysis.outcome === "N") yield* analysis.winningMoves();
    },
  },
};
