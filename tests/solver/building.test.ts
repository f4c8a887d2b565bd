import { expect, test } from "vitest";
import { box } from "@/solver/box";
import { gameOf } from "@/solver/game";
import { building } from "@/solver/games/building/rules";
import { nimSum } from "@/solver/nim-sum";
import { attempt } from "@/solver/refusal";
import { solve } from "@/solver/solve";
import { carriesOf, openingOutcome, threeStackBounds } from "@/solver/games/building/theorem";
import { expectSameAsSearch } from "./against-search";

test("the short cuts agree with a search through both stages", () => {
  const stacks = [[4], [3, 3], [3, 2, 4], [2, 1, 2, 1]].flatMap((corner) => box(corner));
  expectSameAsSearch(
    building,
    [0, 1, 2, 3, 4, 5].flatMap((toPlace) => stacks.map((heaps) => ({ heaps, toPlace }))),
  );
});

test.each([
  [1, 30],
  [2, 30],
  [3, 66],
  [4, 30],
  [5, 40],
  [6, 30],
  [7, 30],
  [8, 30],
  [9, 30],
])("the rule for %i empty stacks holds up to %i tokens", (stacks, most) => {
  const game = gameOf(building, "normal");
  const tokens = Array.from({ length: most + 1 }, (_, toPlace) => toPlace);
  expect(tokens.map((toPlace) => openingOutcome(toPlace, stacks))).toEqual(
    tokens.map((toPlace) => game.outcome({ heaps: new Array<number>(stacks).fill(0), toPlace })),
  );
});

test("three stacks with nim-sum 0 keep within both bounds", () => {
  const outside = box([20, 20, 20]).filter((heaps) => {
    const { half, spare } = threeStackBounds(heaps.reduce((sum, heap) => sum + heap));
    return nimSum(heaps) === 0n && (Math.max(...heaps) > half || Math.min(...heaps) > spare);
  });
  expect(outside).toEqual([]);
});

test("the spoiler's plan breaks a bound against every defence, unless half the tokens is all ones", () => {
  const planWins = (half: number) => {
    const { spare } = threeStackBounds(2 * half);
    const opening = half - spare - 1;
    const drop = (heaps: number[], row: number) => heaps.with(row, (heaps[row] ?? 0) + 1);
    const play = (from: number[][], rounds: number, rowFor: (heaps: number[]) => number) =>
      Array.from({ length: rounds }).reduce<number[][]>((reached) => {
        const next = reached.flatMap((heaps) =>
          [0, 1, 2].map((reply) => drop(drop(heaps, rowFor(heaps)), reply)),
        );
        return [...new Map(next.map((heaps) => [heaps.join(), heaps])).values()];
      }, from);
    return play([[0, 0, 0]], opening, () => 0).every((midway) => {
      const joined = (midway[0] ?? 0) > opening;
      return play([midway], spare + 1, ([, second = 0]) =>
        joined ? 0 : second <= spare ? 1 : 2,
      ).every((heaps) => Math.max(...heaps) > half || Math.min(...heaps) > spare);
    });
  };
  const halves = Array.from({ length: 22 }, (_, at) => at + 1);
  expect(halves.filter((half) => !planWins(half))).toEqual([1, 3, 7, 15]);
});

test("a drop carries once for each 1 that the stack ends in", () => {
  expect([0, 1, 2, 3, 7, 11, 2 ** 40 - 1].map(carriesOf)).toEqual([0, 1, 0, 2, 3, 2, 40]);
});

test("an answer names toPlace only while building, and each stage refuses the other's moves", () => {
  expect(solve({ game: "building", heaps: [1, 1, 0], toPlace: 2 }).winning).toEqual([
    { heaps: [1, 1, 1], toPlace: 1 },
  ]);
  expect(solve({ game: "building", heaps: [1, 3], toPlace: 0 }).winning).toEqual([
    { heaps: [1, 1] },
  ]);
  const allowed = (toPlace: number) =>
    ["p1", "p3", "1-1"].map((text) =>
      building.allows({ heaps: [1, 1], toPlace }, building.notation.read(text)),
    );
  expect([allowed(1), allowed(0)]).toEqual([
    [true, false, false],
    [false, false, true],
  ]);
});

test("a huge supply is answered by parity, or refused", () => {
  const ask = (toPlace: number) =>
    attempt(() => solve({ game: "building", heaps: [0, 0, 0], toPlace }));
  expect(ask(10 ** 15 + 1)).toEqual({ outcome: "P", grundy: 0, winning: [] });
  expect(ask(10 ** 15)).toMatchObject({ code: "searchBudget" });
});
