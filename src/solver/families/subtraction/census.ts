import type { Values } from "../../ruleset";

/** What the Grundy values of the heaps `from` to `to`, both included, come to. */
export interface Census {
  readonly from: number;
  readonly to: number;
  readonly cold: number;
  readonly largest: number;
}

export function census(values: Values, from: number, to: number): Census {
  let cold = 0;
  let largest = 0;
  for (let heap = from; heap <= to; heap++) {
    const value = values[heap] as number;
    if (value === 0) cold++;
    if (value > largest) largest = value;
  }
  return { from, to, cold, largest };
}

export function coldHeaps(values: Values, to: number = values.length - 1): number[] {
  const cold: number[] = [];
  for (let heap = 0; heap <= to; heap++) if (values[heap] === 0) cold.push(heap);
  return cold;
}

/** The heaps that end in each digit from 0 to 9. */
export function byLastDigit(heaps: readonly number[]): number[][] {
  return Array.from({ length: 10 }, (_, digit) => heaps.filter((heap) => heap % 10 === digit));
}
