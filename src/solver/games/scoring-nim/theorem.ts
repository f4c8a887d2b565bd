import { type Decimal, decimal, magnitude, minus, negated, plus } from "../../decimal";
import { sortedRows } from "../../rows";

/** The largest k for which tests hold `sawPayoff` equal to the search. */
export const CHECKED_SAW = 6;

/** The payoff of at most two rows, as the lesson proves it. */
export function twoRowPayoff(heaps: readonly number[], bonus: Decimal): Decimal | undefined {
  const [x = 0, y = 0, third] = sortedRows(heaps).reverse();
  if (third !== undefined) return undefined;
  const lastStick = plus(decimal(1), bonus);
  const twins = minus(decimal(1), magnitude(lastStick));
  if (x <= 1) return x === y ? negated(bonus) : lastStick;
  if (y <= 1) return plus(decimal(x - 1), magnitude(y === 0 ? lastStick : bonus));
  return x === y ? twins : plus(decimal(x - y), magnitude(twins));
}

/** The payoff with no bonus: the longest row, less the next, plus the next, and so on. */
export function alternatingSum(heaps: readonly number[]): number {
  return sortedRows(heaps).reduce((sum, heap) => heap - sum, 0);
}

/** Whether an odd number of rows rise above `level`. The alternating sum counts such levels. */
export function isOddLevel(heaps: readonly number[], level: number): boolean {
  return heaps.filter((heap) => heap > level).length % 2 === 1;
}

/** The rows whose payoff is a saw of 2k − 1 teeth. */
export function sawRows(k: number): number[] {
  return [2 * k + 1, 2 * k, 1];
}

/** 2, less the distance from the bonus to the nearest even number from 2 − 2k to 2k − 2. */
export function sawPayoff(k: number, bonus: number): number {
  const size = Math.abs(bonus);
  return 2 - Math.abs(size - Math.min(2 * k - 2, 2 * Math.round(size / 2)));
}
