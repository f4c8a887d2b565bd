import { expect, test } from "vitest";
import { bundlesOf, columnsOf, takeSmallestBundle } from "@/solver/bundles";

test("the smallest bundle is taken whole, from the first row that has one", () => {
  expect(takeSmallestBundle([2, 4, 6])).toEqual({ row: 0, take: 2 });
  expect(takeSmallestBundle([2, 0, 3, 1])).toEqual({ row: 2, take: 1 });
  expect(takeSmallestBundle([0, 0])).toBeUndefined();
});

test("a heap splits into distinct powers of two, largest first", () => {
  expect(bundlesOf(13)).toEqual([8n, 4n, 1n]);
  expect(bundlesOf(0)).toEqual([]);
  expect(bundlesOf(2n ** 80n + 2n)).toEqual([2n ** 80n, 2n]);
});

test("bundles pair off from the top, and an odd one is left alone", () => {
  expect(columnsOf([3, 5, 7])).toEqual([
    { size: 4n, rows: [1, 2], pairs: [[1, 2]], alone: undefined },
    { size: 2n, rows: [0, 2], pairs: [[0, 2]], alone: undefined },
    { size: 1n, rows: [0, 1, 2], pairs: [[0, 1]], alone: 2 },
  ]);
});

test("there are columns enough for the heaps and for the room asked, and at least one", () => {
  const sizes = (heaps: number[], room?: number) => columnsOf(heaps, room).map(({ size }) => size);
  expect(sizes([0, 0])).toEqual([1n]);
  expect(sizes([1], 7)).toEqual([4n, 2n, 1n]);
  expect(sizes([8], 2)).toEqual([8n, 4n, 2n, 1n]);
});
