import { expect, test } from "vitest";
import { box } from "@/solver/box";
import { nim } from "@/solver/games/nim/rules";
import { nimSum } from "@/solver/nim-sum";
import { outcomeSearch } from "@/solver/search";
import { actsLikeRow, snapsOf } from "@/solver/games/nim/snaps";
import { layOut } from "@/lessons/nim-sum/piece-layout";
import { NEEDS_THE_TRICK, game } from "@/lessons/nim-sum/positions";
import {
  type Mode,
  type Table,
  actionsField,
  finished,
  isDone,
  tableAfter,
  unpaired,
} from "@/lessons/nim-sum/pieces";
import { notebook } from "@/lessons/nim-sum/notebook";

const searched = outcomeSearch(nim, "normal");

test("the mover loses exactly at nim-sum 0, and no move keeps it at 0", () => {
  for (const heaps of box([5, 7, 9, 11])) {
    expect(searched({ heaps }) === "P").toBe(nimSum(heaps) === 0n);
    if (nimSum(heaps) !== 0n) continue;
    const sums = [...nim.moves({ heaps })].map((move) => nimSum(nim.apply({ heaps }, move).heaps));
    expect(sums).not.toContain(0n);
  }
});

test("the pieces of a break that passes its test stand in for the row beside any others", () => {
  for (const [left, right] of [2, 3, 4, 5, 6, 7].flatMap(snapsOf).filter(actsLikeRow)) {
    for (const others of box([7, 7])) {
      expect(searched({ heaps: [...others, left, right] })).toBe(
        searched({ heaps: [...others, left + right] }),
      );
    }
  }
});

const shown = (mode: Mode, heaps: readonly number[]): Table =>
  tableAfter(mode, heaps, finished(mode, heaps, []));
const sizesLeft = (table: Table): number[] => unpaired(table).map(({ size }) => size);

test("one break pairs off 1, 2, 3 and 1, 4, 5, and misleads at 2, 3, 5", () => {
  for (const heaps of [
    [1, 2, 3],
    [1, 4, 5],
    [2, 3, 5],
  ]) {
    expect(sizesLeft(shown("guess", heaps))).toEqual([]);
  }
  expect(searched({ heaps: [2, 3, 5] })).toBe("N");
});

test("testing is not done until each size that is left has failed everywhere", () => {
  expect(sizesLeft(shown("test", [5, 6, 7]))).toEqual([4, 1, 4, 2, 4, 2, 1]);
  expect(isDone(tableAfter("test", [5], [[4], [1]]))).toBe(false);
  expect(isDone(tableAfter("test", [5], [[4], [1], [2]]))).toBe(true);
});

test("nothing is left alone exactly where search says that the mover loses", () => {
  for (const heaps of box([5, 6, 7])) {
    const table = shown("bundle", heaps);
    expect(sizesLeft(table).length === 0).toBe(searched({ heaps }) === "P");
    const { placed, across } = layOut(table);
    for (const [index, { row, x, width }] of placed.entries()) {
      expect(x + width).toBeLessThanOrEqual(across + 1e-9);
      const later = placed.slice(index + 1).filter((other) => other.row === row);
      expect(later.every((other) => other.x > x + width || other.x + other.width < x)).toBe(true);
    }
  }
});

test("a link cannot pair unequal pieces or two in one row, or break past the end", () => {
  const table = tableAfter("guess", [1, 4], actionsField.read("3,0-1,1-3,99"));
  expect([table.pairs, sizesLeft(table)]).toEqual([[], [1, 2, 2]]);
});

test.each([
  ["addsUpLeaves", "2,3,1"],
  ["nextSize", "8"],
  ["pairedWinner", "second"],
  ["puzzleSum", "0"],
  ["puzzleWinner", "second"],
])("the prose is written around %s being %s", (name, value) => {
  expect(String(notebook.value(name))).toBe(value);
});

test("the puzzle after the covering trick has one winning move, and it is not to take one stick", () => {
  const position = { heaps: NEEDS_THE_TRICK };
  expect(nimSum(NEEDS_THE_TRICK)).toBe(4n + 2n + 1n);
  expect(game.winningMoves(position)).toEqual([{ row: 2, take: 3 }]);
});
