import { range, sum } from "d3-array";
import { expect, test } from "vitest";
import { fibonacci } from "@/solver/games/fibonacci/rules";
import { outcomeSearch } from "@/solver/search";
import { FIBONACCI } from "@/solver/games/fibonacci/zeckendorf";
import { PAIR, blocksOf, opening, valuesAlone } from "@/lessons/fibonacci/positions";

const search = outcomeSearch(fibonacci, "normal");

test("the losing starts are the Fibonacci numbers", () => {
  const losses = range(2, 60).filter((heap) => search(opening(heap)) === "P");
  expect(losses).toEqual([2, 3, 5, 8, 13, 21, 34, 55]);
});

test("each number has exactly one sum without neighbours, and it is its blocks", () => {
  const sizes = FIBONACCI.slice(2, 12);
  const sums = range(2 ** sizes.length)
    .filter((bits) => (bits & (bits >> 1)) === 0)
    .map((bits) => sizes.filter((_, place) => (bits >> place) & 1).reverse())
    .sort((a, b) => sum(a) - sum(b));
  expect(sums).toEqual(range(144).map(blocksOf));
});

test("taking the smallest block wins, and any smaller take loses", () => {
  for (const heap of range(1, 60)) {
    const block = blocksOf(heap).at(-1)!;
    for (const take of range(1, block + 1)) {
      expect(search({ heaps: [heap - take], cap: 2 * take })).toBe(take === block ? "P" : "N");
    }
  }
});

test("under a shared reach the nim-sum errs both ways", () => {
  expect([valuesAlone(PAIR).values, search(PAIR)]).toEqual([[0, 0], "N"]);
  expect(search({ heaps: [3, 3], cap: 4 })).toBe("P");
  const other = { heaps: [5, 10], cap: 2 };
  expect([valuesAlone(other).sum, search(other)]).toEqual([2, "P"]);
});

test("with reach 2, the diagonal of difference 3 changes colour at 2, 5, 10 and 18", () => {
  const at = (heap: number) => search({ heaps: [heap, heap + 3], cap: 2 });
  expect(range(1, 22).filter((heap) => at(heap) !== at(heap - 1))).toEqual([2, 5, 10, 18]);
});
