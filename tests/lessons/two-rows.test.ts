import { describe, expect, it } from "vitest";
import { box } from "@/solver/box";
import { cancel, cancellingNim, pairUp } from "@/solver/games/nim/equal-rows";
import { nim } from "@/solver/games/nim/rules";
import type { Outcome } from "@/solver/ruleset";
import { outcomeSearch } from "@/solver/search";

const search = outcomeSearch(nim, "normal");
const searched = (...heaps: number[]): Outcome => search({ heaps });

describe("what the lesson proves, against search", () => {
  it("two rows are losing exactly when they are equal", () => {
    for (const [a = 0, b = 0] of box([20, 20])) expect(searched(a, b)).toBe(a === b ? "P" : "N");
  });

  it("a losing group never changes who wins", () => {
    const positions = box([4, 4, 4]);
    for (const group of positions.filter((heaps) => searched(...heaps) === "P")) {
      for (const rest of positions) expect(searched(...group, ...rest)).toBe(searched(...rest));
    }
  });

  it("each of the six moves from 1, 2, 3 has one winning reply, which leaves a pair", () => {
    const start = { heaps: [1, 2, 3] };
    const ends = [...nim.moves(start)].map((move) => {
      const left = nim.apply(start, move);
      return [...nim.moves(left)]
        .map((reply) => nim.apply(left, reply))
        .filter((end) => search(end) === "P")
        .map((end) => nim.key(end));
    });
    expect(ends).toEqual([["2,2"], ["1,1"], ["2,2"], ["1,1"], ["1,1"], ["1,1"]]);
  });

  it("a 3 acts like a 1 and a 2 in any company", () => {
    for (const rest of box([6, 6, 6])) expect(searched(3, ...rest)).toBe(searched(1, 2, ...rest));
  });
});

describe("cancelling equal rows", () => {
  it("uses each row once, and skips empty rows", () => {
    expect(pairUp([4, 0, 4, 4, 0, 2, 2])).toEqual([
      [0, 2],
      [5, 6],
    ]);
    expect(cancel([4, 0, 4, 4, 0, 2, 2])).toEqual([0, 0, 0, 4, 0, 0, 0]);
  });

  it("keeps the pairs already made", () => {
    expect(pairUp([4, 4, 4], [[2, 1]])).toEqual([[2, 1]]);
  });

  it("offers a move from every winning position, and only moves that win", () => {
    for (const heaps of box([4, 4, 4, 4, 4])) {
      const moves = cancellingNim.winningMoves({ heaps });
      expect(moves.length > 0).toBe(searched(...heaps) === "N");
      for (const move of moves) expect(search(nim.apply({ heaps }, move))).toBe("P");
    }
  });

  it("leaves paired rows alone", () => {
    expect(cancellingNim.winningMoves({ heaps: [6, 3, 6, 5] })).toEqual([{ row: 3, take: 2 }]);
  });
});
