import { expect, test } from "vitest";
import { nim, nimCounting } from "@/solver/games/nim/rules";
import { oneRow, oneRowCounting } from "@/solver/games/one-row/rules";
import { inBigints } from "@/solver/input/fields";
import { attempt } from "@/solver/refusal";
import { grundySearch, outcomeSearch } from "@/solver/search";
import { answer } from "@/solver/solve";

const REFUSED = { code: "searchBudget" };

test("a game 200,000 moves deep is searched without overflowing the stack", () => {
  expect(grundySearch(oneRow)({ heaps: [200_002], max: 3 })).toBe(2);
  expect(outcomeSearch(oneRow, "misere")({ heaps: [200_001], max: 3 })).toBe("P");
});

test("a game a billion moves deep is refused before memory runs out", () => {
  const search = outcomeSearch(oneRow, "normal");
  expect(attempt(() => search({ heaps: [1e9], max: 3 }))).toMatchObject(REFUSED);
});

test("the budget of moves is exact, and the refusal states it", () => {
  // Heaps of 4, 3, 2 and 1 have ten moves between them.
  const searchWith = (moves: number) =>
    grundySearch(nim, { positions: 500, moves })({ heaps: [4] });
  expect(searchWith(10)).toBe(4);
  expect(attempt(() => searchWith(9))).toMatchObject({
    ...REFUSED,
    details: { positions: 500, moves: 9 },
  });
});

test("the budget of positions holds however many moves are allowed", () => {
  const search = grundySearch(nim, { positions: 1_000, moves: Infinity });
  expect(attempt(() => search({ heaps: [20, 20, 20] }))).toMatchObject(REFUSED);
});

test("a move among hundreds of heaps costs more of the budget", () => {
  const search = (rows: number) =>
    grundySearch(nim, { positions: Infinity, moves: 50_000 })({ heaps: Array(rows).fill(1) });
  expect(search(31)).toBe(1);
  // Unweighted, these 20,100 moves would fit.
  expect(attempt(() => search(200))).toMatchObject(REFUSED);
});

test("a position already searched costs nothing, in any order of its rows", () => {
  let applied = 0;
  const search = grundySearch<{ heaps: readonly number[] }, { row: number; take: number }>({
    ...nim,
    apply: (position, move) => (applied++, nim.apply(position, move)),
  });
  search({ heaps: [2, 10, 3] });
  applied = 0;
  expect(search({ heaps: [10, 0, 3, 2] })).toBe(11);
  expect(applied).toBe(0);
});

test("a game with no formula is answered by search", () => {
  const rules = { ...nimCounting(inBigints), formula: undefined };
  expect(answer({ rules, position: { heaps: [3n, 4n, 5n] }, play: "normal" })).toEqual({
    outcome: "N",
    grundy: 2,
    winning: [{ heaps: [1, 4, 5] }],
  });
});

test("a Grundy value past the budget is left out when a formula gives the outcome", () => {
  const full = oneRowCounting(inBigints);
  const rules = { ...full, formula: { ...full.formula!, grundy: undefined } };
  const position = { heaps: [10n ** 9n + 1n], max: 3n };
  expect(answer({ rules, position, play: "normal" })).toStrictEqual({
    outcome: "N",
    winning: [{ heaps: [10 ** 9] }],
  });
});
