import { expect, test } from "vitest";
import { box } from "@/solver/box";
import { nim } from "@/solver/games/nim/rules";
import { nimSum } from "@/solver/nim-sum";
import { outcomeSearch } from "@/solver/search";
import { isFair, snapsOf } from "@/solver/games/nim/snaps";
import { EVERY_SNAP, SHELF, standingOf } from "@/lessons/nim-sum/findings";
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

test("the pieces of a fair snap stand in for the row beside any others", () => {
  for (const [left, right] of SHELF.flatMap(snapsOf).filter(isFair)) {
    for (const others of box([7, 7])) {
      expect(searched({ heaps: [...others, left, right] })).toBe(
        searched({ heaps: [...others, left + right] }),
      );
    }
  }
});

test("a row lights up only when all its snaps have failed", () => {
  expect(standingOf(4, ["1-3"])).toBe("open");
  expect(standingOf(6, ["2-4"])).toBe("snaps");
  expect(SHELF.filter((row) => standingOf(row, EVERY_SNAP) === "holds")).toEqual([1, 2, 4]);
});

test.each([
  ["ruleFails", "both"],
  ["addsUpLeaves", "2,3,1"],
  ["lit", "1,2,4"],
  ["nextLit", "8"],
  ["surpriseRow", "2"],
  ["surpriseLeaves", "1,4,5"],
  ["puzzleSum", "0"],
  ["puzzleWinner", "second"],
])("the prose is written around %s being %s", (name, value) => {
  expect(String(notebook.value(name))).toBe(value);
});
