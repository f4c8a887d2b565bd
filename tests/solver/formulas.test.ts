import { describe, expect, test } from "vitest";
import { box } from "@/solver/box";
import { gameOf } from "@/solver/game";
import { nim } from "@/solver/games/nim/rules";
import { oneRow } from "@/solver/games/one-row/rules";
import { PLAYS, type Play, type Ruleset } from "@/solver/ruleset";
import { grundySearch } from "@/solver/search";

const sorted = (moves: unknown[]) => moves.map((move) => JSON.stringify(move)).sort();

function disagreements<P extends object, M>(rules: Ruleset<P, M>, play: Play, positions: P[]) {
  const byFormula = gameOf(rules, play);
  const bySearch = gameOf({ ...rules, formula: undefined }, play);
  const grundy = grundySearch(rules);
  return positions.filter(
    (position) =>
      !rules.formula?.covers(position, play) ||
      byFormula.outcome(position) !== bySearch.outcome(position) ||
      (play === "normal" && Number(rules.formula.grundy?.(position)) !== grundy(position)) ||
      String(sorted(byFormula.winningMoves(position))) !==
        String(sorted(bySearch.winningMoves(position))),
  );
}

describe.each(PLAYS)(
  "in %s play, outcome, Grundy value and winning moves equal the search",
  (play) => {
    test.each([[[130]], [[33, 33]], [[16, 16, 16]], [[8, 8, 8, 8]], [[3, 3, 3, 3, 3, 3]]])(
      "for nim up to %j",
      (corner) => {
        const positions = box(corner).map((heaps) => ({ heaps }));
        expect(disagreements(nim, play, positions)).toEqual([]);
      },
    );

    describe.each([1, 2, 3, 4, 5, 6, 7, 8, 20])("for one-row with max %i", (max) => {
      test.each([[[200]], [[25, 25]], [[12, 12, 12]], [[5, 5, 5, 5]]])("up to %j", (corner) => {
        const positions = box(corner).map((heaps) => ({ heaps, max }));
        expect(disagreements(oneRow, play, positions)).toEqual([]);
      });
    });
  },
);

test("a box holds every position up to its corner, once", () => {
  expect(box([1, 2]).map(String)).toEqual(["0,0", "0,1", "0,2", "1,0", "1,1", "1,2"]);
});

test("a position outside a formula's domain is searched", () => {
  const formula = { covers: () => false, outcome: () => "P" as const, winningMoves: () => [] };
  const game = gameOf({ ...nim, formula }, "normal");
  expect(game.outcome({ heaps: [1, 2] })).toBe("N");
  expect(game.winningMoves({ heaps: [1, 2] })).toEqual([{ row: 1, take: 1 }]);
});
