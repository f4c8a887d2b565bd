// Interval arithmetic in doubles. It settles nearly every question, at nearly their speed.
import { type Arithmetic, type Real, TOO_COARSE } from "./arithmetic";

interface Interval {
  readonly low: number;
  readonly high: number;
  /** The value is a fraction whose denominator is at most this. Infinite if that is not known. */
  readonly denominator: number;
}

/** Relative errors: twice that of a correctly rounded operation, and ample for `exp` of `log`. */
const ROUNDING = 2 * Number.EPSILON;
const POWER_ROUNDING = 2 ** -38;
const UNDERFLOW = 1e-300;
const OVERFLOW = 1e300;

const intervalOf = (a: Real<Interval>): Interval =>
  typeof a === "number" ? { low: a, high: a, denominator: 1 } : a;

const lowOf = (a: Real<Interval>): number => (typeof a === "number" ? a : a.low);
const highOf = (a: Real<Interval>): number => (typeof a === "number" ? a : a.high);

const below = (bound: number, error: number): number =>
  bound > OVERFLOW ? OVERFLOW : bound - (Math.abs(bound) * error + UNDERFLOW);

/** Bounds that were rounded, widened so that they surely hold the value. */
function enclose(from: number, to: number, denominator: number, error = ROUNDING): Real<Interval> {
  const low = below(from, error);
  const high = -below(-to, error);
  if (!(low <= high)) throw TOO_COARSE;
  // A fraction that is nearer than 1 / denominator to a whole number is that number.
  const whole = Math.ceil(low);
  if (whole <= high && (high - low) * denominator < 0.5) return whole + 0;
  return { low, high, denominator };
}

function multiply(left: Real<Interval>, right: Real<Interval>): Real<Interval> {
  const a = intervalOf(left);
  const b = intervalOf(right);
  const denominator = a.denominator * b.denominator;
  if (a.low > 0 && b.low > 0) return enclose(a.low * b.low, a.high * b.high, denominator);
  return enclose(
    Math.min(a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high),
    Math.max(a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high),
    denominator,
  );
}

export const quickArithmetic: Arithmetic<Interval> = {
  decimal({ units, places }) {
    const near = Number(`${units}e-${places}`);
    return places === 0 && Number.isSafeInteger(near) ? near : enclose(near, near, 10 ** places);
  },
  add(left, right) {
    const a = intervalOf(left);
    const b = intervalOf(right);
    return enclose(a.low + b.low, a.high + b.high, a.denominator * b.denominator);
  },
  multiply,
  divide(left, right) {
    const a = intervalOf(left);
    const b = intervalOf(right);
    return enclose(
      Math.min(a.low / b.low, a.low / b.high, a.high / b.low, a.high / b.high),
      Math.max(a.low / b.low, a.low / b.high, a.high / b.low, a.high / b.high),
      a.denominator * b.denominator * Math.max(-b.low, b.high),
    );
  },
  sqrt(square) {
    const { low, high } = intervalOf(square);
    const root = Math.sqrt(low);
    if (Number.isInteger(root) && root * root === square) return root;
    return enclose(root, Math.sqrt(high), Infinity);
  },
  power(base, exponent) {
    const { low, high, denominator } = intervalOf(base);
    const log = { low: Math.log(low), high: Math.log(high), denominator: Infinity };
    const scaled = intervalOf(multiply(log, exponent));
    const ofResult =
      typeof exponent === "number"
        ? (exponent < 0 ? denominator * high : denominator) ** Math.abs(exponent)
        : Infinity;
    return enclose(Math.exp(scaled.low), Math.exp(scaled.high), ofResult, POWER_ROUNDING);
  },
  floor(a) {
    const low = Math.floor(a.low);
    const high = Math.floor(a.high);
    return low === high && Number.isSafeInteger(low) ? low : { low, high, denominator: 1 };
  },
  apart: (a, b) => (highOf(a) < lowOf(b) ? -1 : lowOf(a) > highOf(b) ? 1 : 0),
  sign({ low, high }) {
    if (low > 0) return 1;
    if (high < 0) return -1;
    throw TOO_COARSE;
  },
  whole({ low, high }) {
    if (Math.ceil(low) > high) return undefined;
    throw TOO_COARSE;
  },
  approximate({ low, high }) {
    if (high - low < Math.abs(low) * 1e-14) return low + (high - low) / 2;
    throw TOO_COARSE;
  },
};
