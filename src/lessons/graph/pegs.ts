import { range } from "d3-array";
import { choices } from "@/solver/families/several-rows";
import type { Graph } from "@/solver/games/graph/edges";
import { type Field, heapsField, inNumbers } from "@/solver/input/fields";
import { Refusal } from "@/solver/refusal";
import { onRing } from "@/games/graph/layout";

export const PEGS = Array.from("ABCDEF");
export const POINTS = onRing(PEGS);

/** Every edge that can be drawn. A drawing is a weight for each, 0 where there is none. */
export const PAIRS = [...choices(range(PEGS.length), 2)].map((ends) =>
  ends.map((end) => PEGS[end]).join(""),
);

/** Within these, the solver answers in about a tenth of a second at worst. */
export const MOST = { edges: 7, weight: 4 };

export function graphOf(weights: readonly number[]): Graph {
  return { edges: PAIRS.filter((_, pair) => weights[pair]), heaps: weights.filter(Boolean) };
}

const anyWeights = heapsField(inNumbers, {
  rows: { least: PAIRS.length, most: PAIRS.length },
  sticks: { most: MOST.weight },
});

export const drawingField: Field<readonly number[]> = {
  read(raw) {
    const weights = anyWeights.read(raw);
    const count = graphOf(weights).edges.length;
    if (count > MOST.edges) throw new Refusal("tooManyHeaps", { count, most: MOST.edges });
    return weights;
  },
  write: (weights) => anyWeights.write(weights),
};
