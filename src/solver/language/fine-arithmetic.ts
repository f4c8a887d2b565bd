// Interval arithmetic in integers of any length, for what doubles cannot settle.
//
// No precision alone shows that √2 · √2 is 2. The proof is a separation bound (Burnikel, Funke,
// Mehlhorn, Schirra and Schmitt, 2001): if U and L are algebraic integers in a field of degree D,
// and their conjugates are at most u and l in size, then U / L is 0 or at least 1 / (u^(D−1) l).
import { LIMITS } from "../limits";
import { Refusal } from "../refusal";
import { type Arithmetic, type Real, TOO_COARSE } from "./arithmetic";

export interface FineInterval {
  /** In units of 2 to the power −precision. */
  readonly low: bigint;
  readonly high: bigint;
  /** Upper bounds on log₂ u, log₂ l and D. The degree is infinite if it is not known. */
  readonly top: number;
  readonly bottom: number;
  readonly degree: number;
}
type Fine = Real<FineInterval>;

/** An exponent with a larger denominator is treated as irrational, which is far slower. */
const LARGEST_ROOT = 100;
const FINEST_IRRATIONAL_POWER = 1024;

/** At least the number of binary digits, and at most four more. */
const bitsIn = (n: bigint): number => 4 * n.toString(16).length;

const ascending = (...values: bigint[]): bigint[] => values.sort((a, b) => (a < b ? -1 : 1));

/** The whole part of a root, by Newton's method from above. */
function wholeRoot(n: bigint, index: number): bigint {
  if (n <= 0n) return 0n;
  const k = BigInt(index);
  for (let root = 1n << BigInt(Math.ceil(bitsIn(n) / index)); ;) {
    const next = ((k - 1n) * root + n / root ** (k - 1n)) / k;
    if (next >= root) return root;
    root = next;
  }
}

export const pastReach = (): Refusal =>
  new Refusal("formulaTooHard", { digits: LIMITS.formulaDigits });

/** The most binary digits on either side of the point. */
export const MOST_BITS = Math.ceil(LIMITS.formulaDigits * Math.log2(10));

export function fineArithmetic(precision: number): Arithmetic<FineInterval> {
  const point = BigInt(precision);
  const ceiling = (bound: bigint): bigint => -(-bound >> point);

  const exactly = (n: bigint): FineInterval => {
    const bound = n << point;
    return { low: bound, high: bound, top: bitsIn(n), bottom: 0, degree: 1 };
  };
  const intervalOf = (a: Fine): FineInterval => (typeof a === "number" ? exactly(BigInt(a)) : a);
  const ofWhole = (n: bigint): Fine => (Number.isSafeInteger(Number(n)) ? Number(n) : exactly(n));

  /** The interval, or the whole number that it is proved to equal. */
  function settled(a: FineInterval): Fine {
    const { low, high, top, bottom, degree } = a;
    const whole = ceiling(low);
    if (bitsIn(whole) > MOST_BITS) throw pastReach();
    if (whole << point > high) return a;
    const separation = (degree - 1) * (Math.max(top, bitsIn(whole) + bottom) + 1) + bottom;
    return bitsIn(high - low) + separation < precision ? ofWhole(whole) : a;
  }

  /** The bounds of a product or quotient, which is monotone in each operand and rounded once. */
  function corners(
    a: FineInterval,
    b: FineInterval,
    combine: (x: bigint, y: bigint) => bigint,
  ): Pick<FineInterval, "low" | "high" | "degree"> {
    const [low = 0n, , , high = 0n] = ascending(
      ...[a.low, a.high].flatMap((x) => [combine(x, b.low), combine(x, b.high)]),
    );
    return { low: low - 1n, high: high + 1n, degree: a.degree * b.degree };
  }

  function multiply(left: Fine, right: Fine): Fine {
    const [a, b] = [intervalOf(left), intervalOf(right)];
    const bounds = corners(a, b, (x, y) => (x * y) >> point);
    return settled({ ...bounds, top: a.top + b.top, bottom: a.bottom + b.bottom });
  }

  function divide(left: Fine, right: Fine): Fine {
    const [a, b] = [intervalOf(left), intervalOf(right)];
    if (b.low <= 0n && b.high >= 0n) throw TOO_COARSE;
    const bounds = corners(a, b, (x, y) => (x << point) / y);
    return settled({ ...bounds, top: a.top + b.bottom, bottom: a.bottom + b.top });
  }

  function root(radicand: Fine, index: number): Fine {
    const { low, high, top, bottom, degree } = intervalOf(radicand);
    const shift = point * BigInt(index - 1);
    return settled({
      low: wholeRoot(low << shift, index),
      high: wholeRoot(high << shift, index) + 1n,
      top: Math.ceil((top + (index - 1) * bottom) / index),
      bottom,
      degree: degree * index,
    });
  }

  function wholePower(base: Fine, exponent: bigint): Fine {
    if (exponent < 0n) return wholePower(divide(1, base), -exponent);
    if (typeof base === "number" && Math.log2(base) * Number(exponent) < MOST_BITS) {
      return ofWhole(BigInt(base) ** exponent);
    }
    const { degree } = intervalOf(base);
    let result: Fine = 1;
    for (const digit of exponent.toString(2)) {
      const product = intervalOf(multiply(multiply(result, result), digit === "1" ? base : 1));
      // Powers of a number stay in its field.
      result = settled({ ...product, degree: Math.min(product.degree, degree) });
    }
    return result;
  }

  /** Each binary place of the exponent stands for one more square root of the base. */
  function irrationalPower(base: Fine, exponent: FineInterval): Fine {
    if (precision > FINEST_IRRATIONAL_POWER) throw pastReach();
    const bounds = [exponent.low, exponent.high].flatMap((bound) => {
      let result = wholePower(base, bound >> point);
      for (let place = point - 1n, factor = base; place >= 0n; place--) {
        factor = root(factor, 2);
        if ((bound >> place) & 1n) result = multiply(result, factor);
      }
      const { low, high } = intervalOf(result);
      return [low, high];
    });
    const [low = 0n, , , high = 0n] = ascending(...bounds);
    return { low, high, top: 0, bottom: 0, degree: Infinity };
  }

  function whole({ low, high }: FineInterval): bigint | undefined {
    if (ceiling(low) << point > high) return undefined;
    if (low === high) return low >> point;
    throw TOO_COARSE;
  }

  return {
    decimal: ({ units, places }) =>
      places === 0 ? ofWhole(units) : divide(exactly(units), exactly(10n ** BigInt(places))),
    add(left, right) {
      const [a, b] = [intervalOf(left), intervalOf(right)];
      return settled({
        low: a.low + b.low,
        high: a.high + b.high,
        top: Math.max(a.top + b.bottom, b.top + a.bottom) + 1,
        bottom: a.bottom + b.bottom,
        degree: a.degree * b.degree,
      });
    },
    multiply,
    divide,
    sqrt: (square) => root(square, 2),
    power(base, exponent) {
      for (let index = 1; index <= LARGEST_ROOT; index++) {
        const { low, high } = intervalOf(index === 1 ? exponent : multiply(exponent, index));
        if (low === high) return wholePower(index === 1 ? base : root(base, index), low >> point);
      }
      return irrationalPower(base, intervalOf(exponent));
    },
    floor({ low, high }) {
      if (low >> point === high >> point) return ofWhole(low >> point);
      throw TOO_COARSE;
    },
    apart(left, right) {
      const [a, b] = [intervalOf(left), intervalOf(right)];
      return a.high < b.low ? -1 : a.low > b.high ? 1 : 0;
    },
    sign({ low, high }) {
      if (low > 0n) return 1;
      if (high < 0n) return -1;
      throw TOO_COARSE;
    },
    whole,
    approximate({ low, high }) {
      const dropped = bitsIn(low) - 64;
      if (bitsIn(high - low) > dropped) throw TOO_COARSE;
      return Number(low >> BigInt(dropped)) * 2 ** (dropped - precision);
    },
  };
}
