// The rule of Josephus Nim in terms of weight, as a scale shows it.
import type { Rows, Take } from "../../rows";

export function weightTaken({ row, take }: Take): number {
  return row === 0 ? take : -2 * take;
}

export function totalWeight({ heaps: [x = 0, y = 0] }: Rows): number {
  return x - 2 * y;
}

/** The most that a move may weigh. It can be negative, and need not be whole. */
export function weightLimit(position: Rows): number {
  return totalWeight(position) / 2;
}
