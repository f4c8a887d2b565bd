import type { Pieces } from "../../families/deleting/pieces";

/** The binary digit of `n` in a column. Columns count from 0 on the right. */
export function digit(n: number, column: number): number {
  return Math.floor(n / 2 ** column) % 2;
}

export function onesIn(numbers: readonly number[], column: number): number {
  return numbers.reduce((ones, n) => ones + digit(n, column), 0);
}

/** The lowest column in which `numbers` have fewer than `enough` 1s. */
export function firstColumnUnder(numbers: readonly number[], enough: number): number {
  let column = 0;
  while (onesIn(numbers, column) >= enough) column++;
  return column;
}

/** The Grundy value in Delete Nim: the first empty column (arXiv:1908.07763). */
export function deleteValue(heaps: readonly number[]): number {
  return firstColumnUnder(heaps, 1);
}

/** Without one stick of each heap, a plain split is a split of Delete Nim. */
export function lessOne(heaps: readonly number[]): number[] {
  return heaps.map((heap) => heap - 1);
}

/** The Grundy value in Variant Delete Nim. */
export function variantValue(heaps: readonly number[]): number {
  return deleteValue(lessOne(heaps));
}

/** The heap that two pieces came from in Delete Nim, and the carries of that sum, as a number. */
export function rejoined(one: number, other: number): { heap: number; carries: number } {
  const heap = one + other + 1;
  return { heap, carries: Number(BigInt(heap) ^ BigInt(one) ^ BigInt(other)) };
}

/**
 * The splits of Delete Nim whose first empty column is `column`. Below it a carry never stops, so
 * the pieces both have the heap's 1s and share out its 0s. Above it they add up freely.
 */
export function* splitsEmptying(heap: number, column: number): Iterable<Pieces> {
  if (digit(heap, column) === 0) return;
  const size = 2 ** column;
  const low = heap % size;
  const shared = BigInt(size - 1 - low);
  for (let high = 0; 2 * (high + low) < heap; high += 2 * size) {
    let share = 0n;
    do {
      const piece = high + low + Number(share);
      if (2 * piece >= heap) return;
      yield [piece, heap - 1 - piece];
      share = (share - shared) & shared;
    } while (share > 0n);
  }
}
