import { range } from "d3-array";

/** Where a stick lies: with the runner, still in the heap, or with the rival. */
export type Band = "runner" | "heap" | "rival";

export function bandOf(turn: number): Band {
  return turn % 2 === 0 ? "runner" : "rival";
}

/** Each stick's band, from the left, once these takes are made. */
export function bandsOf(heap: number, takes: readonly number[]): Band[] {
  const taken = takes.flatMap((take, turn) => range(take).map(() => bandOf(turn)));
  return range(heap).map((index) => taken[index] ?? "heap");
}
