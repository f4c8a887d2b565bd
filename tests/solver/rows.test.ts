import { expect, test } from "vitest";
import { gameOf } from "@/solver/game";
import { nim } from "@/solver/games/nim/rules";
import { groupsOf, oneRow } from "@/solver/games/one-row/rules";
import { attempt } from "@/solver/refusal";

test("moves come mildest first", () => {
  const moves = [...nim.moves({ heaps: [2, 0, 3] })];
  expect(moves.map(nim.notation.write)).toEqual(["1-1", "3-1", "1-2", "3-2", "3-3"]);
});

test.each([
  [0, 0],
  [0, -1],
  [0, 1.5],
  [0, NaN],
  [0, 4],
  [1, 3],
  [2, 1],
  [-1, 1],
  [0.5, 1],
])("from rows 5 and 2 with max 3, index %d cannot lose %d sticks", (row, take) => {
  expect(oneRow.allows({ heaps: [5, 2], max: 3 }, { row, take })).toBe(false);
});

test.each(["", "3", "3-", "-1", "1--1", "1-1.5", "a-b"])("“%s” is not a move in a link", (text) => {
  expect(attempt(() => nim.notation.read(text))).toMatchObject({ code: "notAMove" });
});

test("a game is over when no stick is left", () => {
  const game = gameOf(nim, "normal");
  expect(game.isOver({ heaps: [0, 0] })).toBe(true);
  expect(game.isOver({ heaps: [0, 1] })).toBe(false);
});

test("21 sticks, taking 1 to 3, are five groups of 4 and one over", () => {
  expect(groupsOf({ heaps: [21], max: 3 })).toEqual([{ size: 4n, groups: 5n, remainder: 1n }]);
});
