// Josephus Nim, with x stones of weight 1 and y of weight −2: Takahashi, Manabe, Murakami and
// Miyadera, arXiv:2312.02477.
import { bitLength, oddPart } from "../../binary";
import { requireCells } from "../../cache";
import type { Outcome } from "../../ruleset";
import { underHalfValue } from "../maximum/theorem";

/** The mover loses exactly when x ≥ 2y and x − y + 1 is a power of 2. */
export function josephusOutcome(x: number, y: number): Outcome {
  return x >= 2 * y && oddPart(x - y + 1) === 1 ? "P" : "N";
}

/**
 * For x ≥ 2y, the moves change m = x − y + 1 to every other number from ⌈x/2⌉ + 1 to x + 1. That
 * is a window of Maximum Nim, whose values are 0, …, ⌊x/2⌋ once each, so the mex is the value of m.
 * Otherwise a move at least halves the excess y − ⌊x/2⌋, which is Minimum Nim on top of them all.
 */
export function josephusGrundy(x: number, y: number): number {
  const half = Math.floor(x / 2);
  return y <= half ? underHalfValue(x - y + 1) : half + bitLength(y - half);
}

/** 1, …, `count` in the order that they leave a circle when every second goes; the survivor is last. */
export function eliminationOrder(count: number): number[] {
  requireCells(count);
  const circle = Array.from({ length: count }, (_, index) => index + 1);
  const order: number[] = [];
  // Whoever is passed over goes to the back of the queue.
  for (let front = 0; order.length < count; front += 2) {
    circle.push(circle[front] as number);
    order.push(circle[front + 1] as number);
  }
  return order;
}

/** For x ≥ 2y, the Grundy value is how many of 1, …, x + 1 outlast 2y + 1 in the circle. */
export function outlasting(x: number, y: number): number | undefined {
  return x >= 2 * y ? x - eliminationOrder(x + 1).indexOf(2 * y + 1) : undefined;
}
