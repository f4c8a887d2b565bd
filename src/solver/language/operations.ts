import type { Arithmetic, Real } from "./arithmetic";
import * as reals from "./reals";
import * as wholes from "./whole-numbers";

/**
 * A compiled formula, given its variables' whole values in order. True is 1 and false is 0. NaN
 * stands for no value, as after a division by 0, and spreads to whatever depends on it.
 */
export type Evaluate = (values: ArrayLike<number>) => number;

/** A compiled part of a formula, whose value is not yet rounded. */
export type Term<T> = (values: ArrayLike<number>) => Real<T>;

export interface Operator {
  readonly precedence: number;
  /** Absent from comparisons and lists, which may have more than two operands. */
  compile?<T>(math: Arithmetic<T>, left: Term<T>, right: Term<T>): Term<T>;
}

function truth<T>(math: Arithmetic<T>, value: Real<T>): number {
  return Math.abs(reals.sign(math, value));
}

const NEGATION = 3;
export const COMPARISON = 4;

/** The verdict of each comparison when its left side is less than, equal to or more than its right. */
export const VERDICTS: ReadonlyMap<string, readonly [number, number, number]> = new Map([
  ["==", [0, 1, 0]],
  ["!=", [1, 0, 1]],
  ["<", [1, 0, 0]],
  ["<=", [1, 1, 0]],
  [">", [0, 0, 1]],
  [">=", [0, 1, 1]],
]);

export const isMembership = (word: string): boolean => word === "in" || word === "notin";

/** `and` and `or` skip their right side once the left `settles` them, so the left can guard it. */
function connective(precedence: number, settles: number): Operator {
  return {
    precedence,
    compile: (math, left, right) => (values) => {
      const first = truth(math, left(values));
      return first === 1 - settles ? truth(math, right(values)) : first;
    },
  };
}

// Each operator has a closure of its own, so that the engine can inline its arithmetic.
export const OPERATORS: ReadonlyMap<string, Operator> = new Map<string, Operator>([
  ["or", connective(1, 1)],
  ["and", connective(2, 0)],
  // jsep binds every prefix tightest. So `not x` reaches it as `1 not x`.
  ["not", { precedence: NEGATION, compile: (m, _, b) => (v) => 1 - truth(m, b(v)) }],
  ...[...VERDICTS.keys(), "in", "notin"].map((word) => [word, { precedence: COMPARISON }] as const),
  ["xor", { precedence: 5, compile: (m, a, b) => (v) => wholes.xor(m, a(v), b(v)) }],
  ["+", { precedence: 6, compile: (m, a, b) => (v) => reals.add(m, a(v), b(v)) }],
  ["-", { precedence: 6, compile: (m, a, b) => (v) => reals.subtract(m, a(v), b(v)) }],
  ["*", { precedence: 7, compile: (m, a, b) => (v) => reals.multiply(m, a(v), b(v)) }],
  ["/", { precedence: 7, compile: (m, a, b) => (v) => reals.divide(m, a(v), b(v)) }],
  ["mod", { precedence: 7, compile: (m, a, b) => (v) => reals.modulo(m, a(v), b(v)) }],
  ["**", { precedence: 8, compile: (m, a, b) => (v) => reals.power(m, a(v), b(v)) }],
]);

/** Whether `not` may follow an operator without brackets: `a = not b` has no clear reading. */
export function admitsNot(operator: string): boolean {
  return (OPERATORS.get(operator)?.precedence ?? 0) <= NEGATION;
}

export interface NamedFunction {
  /** How many values it takes. */
  readonly least: number;
  readonly most: number;
  /** Whether it answers yes or no. */
  readonly asks?: boolean;
  compile<T>(math: Arithmetic<T>, first: Term<T>, ...rest: Term<T>[]): Term<T>;
}

function ofOne(apply: reals.OfOne): NamedFunction {
  return { least: 1, most: 1, compile: (math, only) => (values) => apply(math, only(values)) };
}

function ofMany(combine: reals.OfTwo): NamedFunction {
  return {
    least: 1,
    most: Infinity,
    compile: (math, first, ...rest) =>
      rest.reduce((a, b) => (v) => combine(math, a(v), b(v)), first),
  };
}

export const FUNCTIONS: ReadonlyMap<string, NamedFunction> = new Map<string, NamedFunction>([
  ["floor", ofOne(reals.floor)],
  ["ceil", ofOne(reals.ceil)],
  ["sqrt", ofOne(reals.sqrt)],
  ["abs", ofOne(reals.abs)],
  ["min", ofMany(reals.min)],
  ["max", ofMany(reals.max)],
  ["sum", ofMany(reals.add)],
  ["gcd", { ...ofMany(wholes.gcd), least: 2 }],
  ["even", { ...ofOne((math, n) => reals.subtract(math, 1, wholes.odd(math, n))), asks: true }],
  ["odd", { ...ofOne(wholes.odd), asks: true }],
  ["prime", { ...ofOne(wholes.prime), asks: true }],
  ["bit", { ...ofMany(wholes.bit), least: 2, most: 2, asks: true }],
  ["zeros", ofOne(wholes.trailingZeros)],
  ["bitand", { ...ofMany(wholes.bitAnd), least: 2 }],
  ["bitor", { ...ofMany(wholes.bitOr), least: 2 }],
]);
