import { gameOf } from "@/solver/game";
import { graph } from "@/solver/games/graph/rules";
import { graphValue } from "@/solver/games/graph/analysis";

export const game = gameOf(graph, "normal");

/** The Grundy value of the path of three edges. */
export function pathValue(heaps: readonly number[]): number {
  return Number(graphValue({ edges: ["AB", "BC", "CD"], heaps }));
}
