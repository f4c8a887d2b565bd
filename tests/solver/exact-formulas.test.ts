// Every expected value here is worked out in BigInt, by methods that the language does not use.
import fc from "fast-check";
import { expect, test } from "vitest";
import { limitIn } from "@/solver/input/limit";
import { compileClaim } from "@/solver/lab/claim";
import { compileFormula } from "@/solver/language/compile";
import { solve } from "@/solver/solve";

fc.configureGlobal({ seed: 64, numRuns: 400 });

const valueOf = (source: string, n = 0) => compileFormula(source, ["n"]).evaluate([n]);

/** The largest whole number whose power is at most `n`, by halving. */
function root(n: bigint, index: bigint): bigint {
  let [low, high] = [0n, n + 1n];
  while (high - low > 1n) {
    const middle = (low + high) / 2n;
    if (middle ** index <= n) low = middle;
    else high = middle;
  }
  return low;
}

function fibonacci(count: number): bigint {
  let [a, b] = [0n, 1n];
  for (let step = 0; step < count; step++) [a, b] = [b, a + b];
  return a;
}

test("a limit is exact where doubles fall just short", () => {
  const cube = solve({ game: "maximum", heaps: [64], limit: "n**(1/3)" });
  expect(cube).toMatchObject({ outcome: "N", winning: [{ heaps: [60] }] });
  for (const limit of ["0.7n", "7n/10", "n/10*7"]) {
    expect(solve({ game: "maximum", heaps: [90], limit }).grundy).toBe(63);
  }
});

test.each([
  "0.7*90 = 7floor(90/10)",
  "0.1 + 0.2 = 0.3",
  "1/49*49 = 1",
  "1 mod 0.1 = 0",
  "-7.5 mod 2 = 0.5",
  "2**53 + 1 > 2**53",
  "9007199254740993 - 9007199254740992 = 1",
  "1 + 10**-400 > 1",
  "3**1000 mod 7 = 4",
  "even(2**100) and odd(3**100)",
  "(2**80 + 5) xor 2**80 = 5",
  "gcd(6**40, -(10**30)) = 2**30",
  "zeros(12**50) = 100 and bit(2**70, 70)",
  "(-2)**61 = -(2**61)",
  "sqrt(2)*sqrt(2) = 2",
  "sqrt(2) + sqrt(8) = sqrt(18)",
  "sqrt(3 + 2sqrt(2)) = 1 + sqrt(2)",
  "sqrt(0.09) = 0.3",
  "ceil(sqrt(4**300 + 1)) = 2**300 + 1",
  "(8/27)**(-2/3) = 2.25",
  "1024**0.3 = 8",
  "floor(2**sqrt(2) * 10**25) = 26651441426902251886502972",
  "2**(10**9) > 5 and 0 * 2**(10**9) = 0",
  "zeros(0) + 0.5 > 10**400 and 2**zeros(0) = zeros(0)",
])("%s", (source) => {
  expect(valueOf(source)).toBe(1);
});

test("a value that is nearly whole is not given as whole", () => {
  expect(valueOf("1 + 10**-30")).toBeGreaterThan(1);
  expect(valueOf("1 - 10**-30")).toBeLessThan(1);
  expect(valueOf("sqrt(n)**2", 7)).toBe(7);
});

test("a limit too large to count takes the whole heap", () => {
  expect(limitIn("n", "2**n").at(1e7)).toBe(Number.MAX_SAFE_INTEGER);
  expect(limitIn("n", "-(2**n)").at(1e7)).toBe(0);
});

test.each(["2**(10**9) mod 3 = 1", "(2**sqrt(2))**sqrt(2) = 4"])(
  "%s is refused and not guessed, and breaks no picture",
  (formula) => {
    expect(() => valueOf(formula)).toThrow("formulaTooHard");
    expect(compileClaim({ about: "outcome", formula }, ["n"])([0])).toBeNaN();
  },
);

test("multiples of the golden ratio are rounded exactly, even beside Fibonacci numbers", () => {
  const { at } = limitIn("n", "floor(n*(1+sqrt(5))/2)");
  const beside = Array.from({ length: 75 }, (_, count) => fibonacci(count + 2));
  for (const n of beside.flatMap((middle) => [middle - 1n, middle, middle + 1n])) {
    expect(BigInt(at(Number(n))), String(n)).toBe((n + root(5n * n * n, 2n)) / 2n);
  }
});

test.each([1, 2, 30, 71, 150])("Binet's formula gives Fibonacci number %i", (n) => {
  const binet = "(((1+sqrt(5))/2)**n - ((1-sqrt(5))/2)**n)/sqrt(5)";
  expect(valueOf(`${binet} = ${fibonacci(n)}`, n)).toBe(1);
});

test("fractional powers are rounded exactly, at and beside perfect powers", () => {
  const small = (min: bigint, max: bigint) => fc.bigInt({ min, max });
  fc.assert(
    fc.property(
      small(2n, 190n),
      small(1n, 5n),
      small(2n, 7n),
      small(-1n, 1n),
      (base, p, q, off) => {
        const n = base ** q + off;
        const below = root(n ** p, q);
        const above = below ** q === n ** p ? below : below + 1n;
        const power = `n**(${p}/${q})`;
        expect(valueOf(`floor(${power}) = ${below} and ceil(${power}) = ${above}`, Number(n))).toBe(
          1,
        );
      },
    ),
  );
});

interface Fraction {
  text: string;
  top: bigint;
  /** Positive, or 0 for no value. */
  bottom: bigint;
}

const floorOf = (top: bigint, bottom: bigint) =>
  (top - (((top % bottom) + bottom) % bottom)) / bottom;

type Rule = (p: bigint, q: bigint, r: bigint, s: bigint) => [bigint, bigint];
const RULES: [string, Rule][] = [
  ["(A + B)", (p, q, r, s) => [p * s + r * q, q * s]],
  ["(A - B)", (p, q, r, s) => [p * s - r * q, q * s]],
  ["(A * B)", (p, q, r, s) => [p * r, q * s]],
  ["(A / B)", (p, q, r, s) => [p * s * r, q * r * r]],
  ["(A / B * B)", (p, q, r) => [p, r === 0n ? 0n : q]],
  ["(A ** 3 - B)", (p, q, r, s) => [p ** 3n * s - r * q ** 3n, q ** 3n * s]],
  ["floor(A * B)", (p, q, r, s) => [floorOf(p * r, q * s), 1n]],
  ["ceil(A + B)", (p, q, r, s) => [-floorOf(-p * s - r * q, q * s), 1n]],
  ["(A <= B)", (p, q, r, s) => [BigInt(p * s <= r * q), 1n]],
  ["min(A, B)", (p, q, r, s) => (p * s < r * q ? [p, q] : [r, s])],
  [
    "(A mod B)",
    (p, q, r, s) => {
      const size = (r < 0n ? -r : r) * q;
      return size === 0n ? [0n, 0n] : [p * s - size * floorOf(p * s, size), q * s];
    },
  ],
];

const { fraction } = fc.letrec<{ fraction: Fraction }>((tie) => ({
  fraction: fc.oneof(
    { maxDepth: 3 },
    fc
      .tuple(fc.oneof(fc.bigInt(0n, 99n), fc.bigInt(0n, 2n ** 54n)), fc.nat(2))
      .map(([top, places]) => {
        const bottom = 10n ** BigInt(places);
        const decimals = places > 0 ? `.${String(top % bottom).padStart(places, "0")}` : "";
        return { text: `${top / bottom}${decimals}`, top, bottom };
      }),
    {
      weight: 3,
      arbitrary: fc
        .tuple(tie("fraction"), tie("fraction"), fc.constantFrom(...RULES))
        .map(([a, b, [shape, rule]]) => {
          const text = shape.replace(/[AB]/g, (name) => (name === "A" ? a : b).text);
          const hasValue = a.bottom * b.bottom !== 0n;
          const [top, bottom] = hasValue ? rule(a.top, a.bottom, b.top, b.bottom) : [0n, 0n];
          return { text, top, bottom };
        }),
    },
  ),
}));

test("any formula in fractions has the value, and the floor, of exact arithmetic", () => {
  fc.assert(
    fc.property(fraction, ({ text, top, bottom }) => {
      if (bottom === 0n) return void expect(valueOf(text)).toBeNaN();
      const exact = `${text} = ${top}/${bottom}`;
      fc.pre(exact.length <= 500);
      expect(valueOf(exact), exact).toBe(1);
      const count = Math.min(Math.max(Number(floorOf(top, bottom)), 0), Number.MAX_SAFE_INTEGER);
      expect(limitIn("n", text).at(0), text).toBe(count);
    }),
    { numRuns: 2000 },
  );
});
