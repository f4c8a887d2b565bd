// The language's functions of whole numbers. Each has no value, NaN, outside its domain.
import * as binary from "../binary";
import { type OfOne, type OfTwo, abs, modulo, wholeOf } from "./reals";

const isCount = (a: unknown): a is number => Number.isSafeInteger(a) && (a as number) >= 0;

/** A function of two whole numbers from 0 up: in doubles, and for those past 2⁵³. */
function ofCounts(
  small: (a: number, b: number) => number,
  large: (a: bigint, b: bigint) => bigint,
): OfTwo {
  return (math, a, b) => {
    if (isCount(a) && isCount(b)) return small(a, b);
    const [x = -1n, y = -1n] = [wholeOf(math, a), wholeOf(math, b)];
    return x < 0n || y < 0n ? NaN : math.decimal({ units: large(x, y), places: 0 });
  };
}

// a + b = (a xor b) + 2 (a and b), in an order that stays below 2⁵³.
const shared = (a: number, b: number): number => (a - binary.xor(a, b) + b) / 2;
const euclid = (a: number, b: number): number => (b === 0 ? a : euclid(b, a % b));

function largeEuclid(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return a;
}

export const xor = ofCounts(binary.xor, (a, b) => a ^ b);
export const bitAnd = ofCounts(shared, (a, b) => a & b);
export const bitOr = ofCounts(
  (a, b) => a - shared(a, b) + b,
  (a, b) => a | b,
);

/** The binary digit of `n` that is worth 2 to the power `place`. */
export const bit = ofCounts(
  (n, place) => Math.floor(n / 2 ** place) % 2,
  (n, place) => (n >> place) & 1n,
);

const gcdOfCounts = ofCounts(euclid, largeEuclid);
export const gcd: OfTwo = (math, a, b) => gcdOfCounts(math, abs(math, a), abs(math, b));

export const odd: OfOne = (math, n) => {
  const rest = modulo(math, n, 2);
  return typeof rest === "number" || wholeOf(math, rest) !== undefined ? rest : NaN;
};

/** How often 2 divides `n`: for 0, without end. */
export const trailingZeros: OfOne = (math, n) => {
  if (isCount(n)) return n === 0 ? Infinity : binary.bitLength(n / binary.oddPart(n)) - 1;
  const large = wholeOf(math, n) ?? -1n;
  return large < 0n ? NaN : (large & -large).toString(2).length - 1;
};

/** Primes are looked up, so that no formula can be slow to work out. */
const LARGEST_SIEVED = 1_000_000;
let primes = new Uint8Array();

function sieve(to: number): Uint8Array<ArrayBuffer> {
  const marks = new Uint8Array(to + 1).fill(1, 2);
  for (let factor = 2; factor * factor <= to; factor++) {
    if (marks[factor] === 0) continue;
    for (let multiple = factor * factor; multiple <= to; multiple += factor) marks[multiple] = 0;
  }
  return marks;
}

export const prime: OfOne = (math, n) => {
  if (typeof n !== "number") return (wholeOf(math, n) ?? 0n) < 0n ? 0 : NaN;
  if (!Number.isInteger(n) || n > LARGEST_SIEVED) return NaN;
  if (n >= primes.length) primes = sieve(Math.min(2 * n, LARGEST_SIEVED));
  return primes[n] ?? 0;
};
