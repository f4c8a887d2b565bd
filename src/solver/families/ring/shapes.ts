import { readingsOf } from "./turns";

type Heaps = readonly number[];

/** Arcs whose sums are all equal. An arc spells its heaps clockwise, so "ab" is the first two. */
export type Balance = readonly string[];

/** One family of P-positions, as read from one heap of the ring in one direction. */
export interface Shape {
  readonly balances: readonly Balance[];
  /** Whatever else it asks. */
  also?(heaps: Heaps): boolean;
}

const FIRST_LETTER = "a".charCodeAt(0);

export function rowsOfArc(arc: string): number[] {
  return Array.from(arc, (letter) => letter.charCodeAt(0) - FIRST_LETTER);
}

export function sumOfArc(heaps: Heaps, arc: string): number {
  let sum = 0;
  for (let at = 0; at < arc.length; at++) sum += heaps[arc.charCodeAt(at) - FIRST_LETTER] ?? 0;
  return sum;
}

export function isLevel(heaps: Heaps, balance: Balance): boolean {
  const sum = sumOfArc(heaps, balance[0] ?? "");
  return balance.every((arc) => sumOfArc(heaps, arc) === sum);
}

export function hasShape(heaps: Heaps, shape: Shape): boolean {
  return (
    shape.balances.every((balance) => isLevel(heaps, balance)) && (shape.also?.(heaps) ?? true)
  );
}

/** The ring as it must be read to have this shape, if any rotation or reflection has it. */
export function readingWith(shape: Shape, heaps: Heaps): Heaps | undefined {
  return readingsOf(heaps).find((reading) => hasShape(reading, shape));
}

/** Every heap of a ring of `count` is the same size. */
export function allEqual(count: number): Shape {
  const letter = (_: unknown, row: number): string => String.fromCharCode(FIRST_LETTER + row);
  return { balances: [Array.from({ length: count }, letter)] };
}
