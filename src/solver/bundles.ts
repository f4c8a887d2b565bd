import type { Whole } from "./input/fields";
import type { Take } from "./rows";

/** One power of two across all the rows. */
export interface Column {
  readonly size: bigint;
  /** The indexes of the rows that have a bundle of this size. */
  readonly rows: readonly number[];
  /** Those rows in twos, from the top. */
  readonly pairs: readonly (readonly [number, number])[];
  /** The row whose bundle is left without a partner, if one is. */
  readonly alone: number | undefined;
}

/** The distinct powers of two that add up to `heap`, largest first. */
export function bundlesOf(heap: Whole): bigint[] {
  return columnsOf([heap])
    .filter(({ rows }) => rows.length > 0)
    .map(({ size }) => size);
}

/** The move that takes one bundle of the smallest size, and leaves every other as it is. */
export function takeSmallestBundle(heaps: readonly number[]): Take | undefined {
  const smallest = columnsOf(heaps).findLast(({ rows }) => rows.length > 0);
  const row = smallest?.rows[0];
  return row === undefined ? undefined : { row, take: Number(smallest?.size) };
}

/** The binary columns of `heaps`, largest first: enough to hold each heap, and `roomFor`. */
export function columnsOf(heaps: readonly Whole[], roomFor: Whole = 1): Column[] {
  const sizes = heaps.map((heap) => BigInt(heap));
  const columns: Column[] = [];
  for (let size = 1n; size <= roomFor || sizes.some((heap) => size <= heap); size *= 2n) {
    const rows = sizes.flatMap((heap, row) => ((heap & size) === 0n ? [] : [row]));
    const pairs = rows.flatMap((row, index) => {
      const partner = rows[index + 1];
      return index % 2 === 0 && partner !== undefined ? [[row, partner] as const] : [];
    });
    columns.push({ size, rows, pairs, alone: rows.length % 2 === 1 ? rows.at(-1) : undefined });
  }
  return columns.reverse();
}
