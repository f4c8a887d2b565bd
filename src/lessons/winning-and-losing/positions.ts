import { sum } from "d3-array";
import { gameOf } from "@/solver/game";
import type { Vertex } from "@/solver/game-graph";
import { nim } from "@/solver/games/nim/rules";
import { type Rows, sortedRows } from "@/solver/rows";

export const game = gameOf(nim, "misere");
export const PUZZLE: Rows = { heaps: [1, 3, 5, 7] };

export const sticksIn = ({ heaps }: Rows): number => sum(heaps);

/** A position as a graph names it: shortest row first, no empty rows, and 0 for the end. */
export function nameOf({ heaps }: Rows): readonly number[] {
  const rows = sortedRows(heaps);
  return rows.length > 0 ? rows : [0];
}

/** The names in the reason for a position's colour: its own, and that of the option that is cited. */
export function namesIn(
  place: Vertex<Rows>,
  [cited = place]: readonly Vertex<Rows>[],
): Record<"heaps" | "to", readonly number[]> {
  return { heaps: nameOf(place.position), to: nameOf(cited.position) };
}
