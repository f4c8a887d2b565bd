import { describe, expect, test } from "vitest";
import { box } from "@/solver/box";
import { gameOf } from "@/solver/game";
import { nim, nimCounting } from "@/solver/games/nim/rules";
import { oneRow } from "@/solver/games/one-row/rules";
import type { Rows } from "@/solver/rows";
import { inBigints } from "@/solver/input/fields";
import { LEVELS, type Level, chooseMove } from "@/solver/opponent";
import { pick, seeded } from "@/solver/random";
import { PLAYS } from "@/solver/ruleset";
import { outcomeSearch } from "@/solver/search";

const POSITIONS = box([1, 3, 5, 7]).map((heaps) => ({ heaps }));
const sticksIn = ({ heaps }: Rows) => heaps.reduce((sum, heap) => sum + heap, 0);

describe.each(PLAYS)("in %s play", (play) => {
  const game = gameOf(nim, play);

  test("the perfect computer wins every line from every winning position inside 1, 3, 5, 7", () => {
    // Four rows give at most four winning moves, and these draws reach each of them.
    const draws = [0, 0.26, 0.51, 0.99];
    const settled = new Map<string, boolean>();

    function computerWins(position: Rows): boolean {
      if (sticksIn(position) === 0) return play === "misere";
      const key = String(position.heaps);
      const wins =
        settled.get(key) ??
        draws.every((draw) => {
          const move = chooseMove(game, position, "perfect", () => draw)!;
          const next = nim.apply(position, move);
          if (!nim.allows(position, move)) return false;
          if (sticksIn(next) === 0) return play === "normal";
          return [...nim.moves(next)].every((reply) => computerWins(nim.apply(next, reply)));
        });
      settled.set(key, wins);
      return wins;
    }

    const outcome = outcomeSearch(nim, play);
    const winning = POSITIONS.filter((position) => outcome(position) === "N");
    expect(winning).toHaveLength(336);
    expect(winning.filter((position) => !computerWins(position))).toEqual([]);
  });

  describe.each(LEVELS)("the %s opponent", (level) => {
    test("moves legally whenever a stick is left, and only then", () => {
      const random = seeded(1);
      const limited = gameOf(oneRow, play);
      for (const { heaps } of POSITIONS) {
        for (const [most, move] of [
          [Infinity, chooseMove(game, { heaps }, level, random)],
          [2, chooseMove(limited, { heaps, max: 2 }, level, random)],
        ] as const) {
          expect(move === undefined).toBe(sticksIn({ heaps }) === 0);
          if (move === undefined) continue;
          expect(move.take).toBeGreaterThanOrEqual(1);
          expect(move.take).toBeLessThanOrEqual(Math.min(most, heaps[move.row]));
        }
      }
    });

    test("moves in a lost position with too many moves to list", () => {
      const rules = nimCounting(inBigints);
      const position = { heaps: [10n ** 100n, 10n ** 100n] };
      const move = chooseMove(gameOf(rules, play), position, level, seeded(2))!;
      expect(rules.allows(position, move)).toBe(true);
    });
  });
});

describe("in a lost position the perfect computer plays on", () => {
  const seeds = Array.from({ length: 50 }, (_, seed) => seed);

  test("at 12 sticks, taking 1 to 3, with a legal move", () => {
    const game = gameOf(oneRow, "normal");
    for (const seed of seeds) {
      const move = chooseMove(game, { heaps: [12], max: 3 }, "perfect", seeded(seed));
      expect([1, 2, 3]).toContain(move?.take);
    }
  });

  test("with the move that it is given for that, which no win or random move gives way to", () => {
    const reply = (heaps: number[], level: Level, seed: number) =>
      chooseMove(gameOf(nim, "normal"), { heaps }, level, seeded(seed), () => ({
        row: 0,
        take: 4,
      }));
    expect(reply([5, 5], "perfect", 1)).toEqual({ row: 0, take: 4 });
    expect(reply([5, 3], "perfect", 1)).toEqual({ row: 0, take: 2 });
    expect(new Set(seeds.map((seed) => reply([5, 5], "random", seed)!.take)).size).toBe(5);
  });

  test("at 5, 5, without emptying a row", () => {
    for (const seed of seeds) {
      const move = chooseMove(gameOf(nim, "normal"), { heaps: [5, 5] }, "perfect", seeded(seed));
      expect(move?.take).toBe(1);
    }
  });
});

describe("going first at misère 1, 3, 5, 7", () => {
  /** The reader plays at random until `sight` sticks are left, and perfectly from there. */
  function shareWon(level: Level, sight: number): number {
    const game = gameOf(nim, "misere");
    const random = seeded(3);
    const games = 1_000;
    let won = 0;
    for (let round = 0; round < games; round++) {
      let position: Rows = { heaps: [1, 3, 5, 7] };
      let readersTurn = true;
      for (; !game.isOver(position); readersTurn = !readersTurn) {
        const seen = sticksIn(position) <= sight ? game.winningMoves(position) : [];
        const move = readersTurn
          ? (pick(random, seen) ?? chooseMove(game, position, "random", random))
          : chooseMove(game, position, level, random);
        position = nim.apply(position, move!);
      }
      if (readersTurn) won++;
    }
    return won / games;
  }

  test("a beginner who sees the last four sticks mostly beats the fallible opponent", () => {
    expect(shareWon("fallible", 4)).toBeGreaterThan(0.57);
  });

  test("a reader who only guesses mostly loses to it", () => {
    expect(shareWon("fallible", 0)).toBeLessThan(0.45);
  });

  test("nobody beats the perfect opponent", () => {
    expect(shareWon("perfect", 16)).toBe(0);
  });
});
