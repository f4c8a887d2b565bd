import { expect, test } from "vitest";
import { nimSum } from "@/solver/nim-sum";
import { lineOfPlay } from "@/solver/payoff";
import { zigzagOf } from "@/solver/games/scoring-nim/zigzag";
import { GAME, OPENINGS, PUZZLE, START } from "@/lessons/scoring-nim/game";
import { lanesOf } from "@/lessons/scoring-nim/view";

test("the puzzle's openings are those that the prose names", () => {
  expect(OPENINGS).toEqual({
    greedy: { row: 0, take: 5 },
    nim: { row: 2, take: 1 },
    other: { row: 0, take: 4 },
  });
  expect(GAME.winningMoves(START)).toHaveLength(1);
});

test("after the best opening, the rival keeps the nim-sum at 0 one stick at a time", () => {
  const moves = lineOfPlay(GAME, START);
  expect(moves).toHaveLength(6);
  moves.reduce((before, move, turn) => {
    const after = GAME.rules.apply(before, move);
    if (turn % 2 === 1) expect([move.take, Number(nimSum(after.heaps))]).toEqual([1, 0]);
    return after;
  }, START);
});

test("the graph climbs just where best play gives the mover the last stick", () => {
  const zigzag = zigzagOf(PUZZLE.heaps);
  for (let bonus = -7.5; bonus < 8; bonus++) {
    const { length } = lineOfPlay(GAME, { ...START, bonus: String(bonus) });
    expect(zigzag.pieces.find(({ to }) => bonus < to)?.slope).toBe(length % 2 === 1 ? 1 : -1);
  }
});

test("equal rows lose by 3 at a bonus of 3, and win by 1 at a fine of 1", () => {
  const zigzag = zigzagOf([4, 4]);
  expect([zigzag.at(3), zigzag.at(-1)]).toEqual([-3, 1]);
});

test("a lane joins the pieces on which its move is best", () => {
  expect(lanesOf(zigzagOf(PUZZLE.heaps)).map(({ spans }) => spans.join(" "))).toEqual([
    "-Infinity,-4 4,Infinity",
    "-4,-1 1,4",
    "-4,1",
  ]);
});
