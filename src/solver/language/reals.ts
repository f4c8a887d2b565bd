// The language's arithmetic. Whole numbers are worked out directly, and the rest by `math`.
import { type Arithmetic, type Real, TOO_COARSE } from "./arithmetic";

export type OfOne = <T>(math: Arithmetic<T>, a: Real<T>) => Real<T>;
export type OfTwo = <T>(math: Arithmetic<T>, a: Real<T>, b: Real<T>) => Real<T>;

const LARGEST = Number.MAX_SAFE_INTEGER;

const isBounded = (a: unknown): boolean => typeof a !== "number" || Math.abs(a) <= LARGEST;

export function sign<T>(math: Arithmetic<T>, a: Real<T>): number {
  return typeof a === "number" ? Math.sign(a) : math.sign(a);
}

export const add: OfTwo = (math, a, b) => {
  if (typeof a === "number" && typeof b === "number" && Math.abs(a + b) <= LARGEST) return a + b;
  if (isBounded(a) && isBounded(b)) return math.add(a, b);
  return (isBounded(a) ? 0 : Number(a)) + (isBounded(b) ? 0 : Number(b));
};

export const multiply: OfTwo = (math, a, b) => {
  if (typeof a === "number" && typeof b === "number" && Math.abs(a * b) <= LARGEST) return a * b;
  if (!isBounded(a) || !isBounded(b)) return sign(math, a) * sign(math, b) * Infinity;
  return a === 0 || b === 0 ? 0 : math.multiply(a, b);
};

export const negate: OfOne = (math, a) => (typeof a === "number" ? 0 - a : math.multiply(a, -1));

export const subtract: OfTwo = (math, a, b) => add(math, a, negate(math, b));

export const divide: OfTwo = (math, a, b) => {
  const side = sign(math, b);
  if (side === 0 || Number.isNaN(side)) return NaN;
  if (!isBounded(a)) return isBounded(b) ? Number(a) * side : NaN;
  if (!isBounded(b)) return 0;
  // A quotient of safe integers is never rounded to a whole number.
  if (typeof a === "number" && typeof b === "number" && Number.isInteger(a / b)) return a / b;
  return math.divide(a, b);
};

/** Below 0, 0 or above 0 as `a` is less than, equal to or more than `b`; NaN if one has no value. */
export function compare<T>(math: Arithmetic<T>, a: Real<T>, b: Real<T>): number {
  if (typeof a === "number" && typeof b === "number") return a === b ? 0 : a - b;
  return (isBounded(a) && isBounded(b) && math.apart(a, b)) || sign(math, subtract(math, a, b));
}

export const floor: OfOne = (math, a) => (typeof a === "number" ? a : math.floor(a));

export const ceil: OfOne = (math, a) => negate(math, floor(math, negate(math, a)));

export const abs: OfOne = (math, a) => (sign(math, a) < 0 ? negate(math, a) : a);

export const min: OfTwo = (math, a, b) => {
  const order = compare(math, a, b);
  return order < 0 ? a : order >= 0 ? b : NaN;
};

export const max: OfTwo = (math, a, b) => {
  const order = compare(math, a, b);
  return order > 0 ? a : order <= 0 ? b : NaN;
};

/** Never negative. */
export const modulo: OfTwo = (math, a, b) => {
  if (typeof a === "number" && typeof b === "number") {
    const rest = a % b;
    return rest < 0 ? rest + Math.abs(b) : Math.abs(rest);
  }
  const size = abs(math, b);
  return subtract(math, a, multiply(math, size, floor(math, divide(math, a, size))));
};

export const sqrt: OfOne = (math, a) => {
  const side = sign(math, a);
  return side < 0 ? NaN : side > 0 && isBounded(a) ? math.sqrt(a) : a;
};

/** Nothing, if `a` is not a whole number. */
export function wholeOf<T>(math: Arithmetic<T>, a: Real<T>): bigint | undefined {
  if (typeof a !== "number") return math.whole(a);
  return isBounded(a) ? BigInt(a) : undefined;
}

export const power: OfTwo = (math, base, exponent) => {
  if (typeof base === "number" && typeof exponent === "number" && exponent >= 0 && exponent < 54) {
    // JavaScript's own ** need not be exact, even on whole numbers.
    let result = Number.isNaN(base) ? NaN : 1;
    for (let count = 0; count < exponent; count++) result *= base;
    if (Math.abs(result) <= LARGEST) return result;
  }
  const side = sign(math, base);
  if (Number.isNaN(side) || Number.isNaN(exponent)) return NaN;
  if (side === 0) return sign(math, exponent) > 0 ? 0 : NaN;
  if (side < 0) {
    const times = wholeOf(math, exponent);
    if (times === undefined) return NaN;
    const size = power(math, negate(math, base), exponent);
    return times % 2n === 0n ? size : negate(math, size);
  }
  if (base === 1) return 1;
  if (isBounded(base) && isBounded(exponent)) return math.power(base, exponent);
  return compare(math, base, 1) * sign(math, exponent) > 0 ? Infinity : 0;
};

/** A double that equals a safe integer only if `a` does. */
export function toDouble<T>(math: Arithmetic<T>, a: Real<T>): number {
  if (typeof a === "number") return a + 0;
  const near = math.approximate(a);
  if (Math.abs(near) > LARGEST) return near;
  const whole = Math.round(near);
  const side = compare(math, a, whole);
  const short = Number(near.toPrecision(15));
  if (!Number.isInteger(short)) return short;
  const beside = whole + side * Math.max(Math.abs(whole), 1) * Number.EPSILON;
  return near === whole ? beside : near;
}

/** `a` rounded down, and clamped to the range from 0 to the largest safe integer. */
export function toCount<T>(math: Arithmetic<T>, a: Real<T>): number {
  const whole = floor(math, a);
  if (typeof whole === "number") return Math.min(Math.max(whole, 0), LARGEST);
  if (sign(math, whole) < 0) return 0;
  if (compare(math, whole, LARGEST) > 0) return LARGEST;
  throw TOO_COARSE;
}
