import { range } from "d3-array";

/** Where a stick lies, down the page: −1 with the runner, 0 still in the heap, 1 with the rival. */
export function bandOf(turn: number): number {
  return turn % 2 === 0 ? -1 : 1;
}

/** Each stick's band, from the left, once these takes are made. */
export function bandsOf(heap: number, takes: readonly number[]): number[] {
  const taken = takes.flatMap((take, turn) => range(take).map(() => bandOf(turn)));
  return range(heap).map((index) => taken[index] ?? 0);
}
