import { nimSum } from "@/solver/nim-sum";
import { CIRCULAR_CHECKED, circularShapes } from "@/solver/games/circular/theorem";

export const HEAP_COUNTS = { least: 3, most: 8 };

export const STANDINGS = ["proved", "checked", "published", "open"] as const;

export type Standing = (typeof STANDINGS)[number];
export type Kind = "nim" | "sweep" | "level" | "published" | "open" | keyof typeof EXAMPLES;

/** A P-position of each game that has a rule of its own, read so as to have its first shape. */
const EXAMPLES = {
  "4,2": [4, 2, 4, 2],
  "5,2": [5, 1, 2, 4, 1],
  "5,3": [0, 5, 2, 3, 5],
  "6,3": [1, 2, 3, 2, 1, 4],
  "6,4": [1, 4, 2, 2, 3, 3],
  "7,4": [1, 3, 2, 2, 3, 1, 4],
  "8,6": [0, 4, 1, 3, 3, 2, 2, 4],
};

/** The games of Kadam, Dufour and Heubach, for which the solver has no rule. */
const PUBLISHED = ["7,3", "8,3"];

export function standingOf(n: number, k: number): Standing {
  if (PUBLISHED.includes(`${n},${k}`)) return "published";
  if (circularShapes(n, k) === undefined) return "open";
  return `${n},${k}` in CIRCULAR_CHECKED ? "checked" : "proved";
}

/** Which rule holds in CN(n,k), with a ring to show. With no rule, that is any ring. */
export function entryOf(n: number, k: number): { kind: Kind; heaps: readonly number[] } {
  const ring = (size: (row: number) => number): number[] =>
    Array.from({ length: n }, (_, row) => size(row));
  const own = `${n},${k}`;
  if (own in EXAMPLES) return { kind: own as Kind, heaps: EXAMPLES[own as keyof typeof EXAMPLES] };
  if (k === n) return { kind: "sweep", heaps: ring(() => 0) };
  if (k === n - 1) return { kind: "level", heaps: ring(() => 3) };
  if (k === 1) {
    const others = ring((row) => row + 1).slice(0, -1);
    return { kind: "nim", heaps: [...others, Number(nimSum(others))] };
  }
  const kind = standingOf(n, k) === "published" ? "published" : "open";
  return { kind, heaps: ring((row) => [2, 4, 1, 3, 5][row % 5] ?? 0) };
}
