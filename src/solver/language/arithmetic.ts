import type { Decimal } from "../decimal";

/**
 * A formula's value. A plain number is exact: a safe integer, the infinity of `zeros(0)`, or NaN
 * for no value. Any other real is a `T`, which encloses it between two bounds.
 */
export type Real<T> = number | T;

/** Thrown when the bounds are too far apart to settle a question. Finer ones are then tried. */
export const TOO_COARSE = new Error("The bounds are too far apart.");

/** One way to keep bounds. It is given finite values only, and never guesses. */
export interface Arithmetic<T> {
  decimal(value: Decimal): Real<T>;
  add(a: Real<T>, b: Real<T>): Real<T>;
  multiply(a: Real<T>, b: Real<T>): Real<T>;
  /** `b` is not 0. */
  divide(a: Real<T>, b: Real<T>): Real<T>;
  /** `a` is positive. */
  sqrt(a: Real<T>): Real<T>;
  /** `base` is positive. */
  power(base: Real<T>, exponent: Real<T>): Real<T>;
  floor(a: T): Real<T>;
  /** Which is larger, where the bounds alone show it; otherwise 0. */
  apart(a: Real<T>, b: Real<T>): -1 | 0 | 1;
  sign(a: T): -1 | 1;
  /** Nothing, if `a` is not whole. */
  whole(a: T): bigint | undefined;
  /** A double that is right to about 14 digits. */
  approximate(a: T): number;
}
