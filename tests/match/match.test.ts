import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { written } from "@/solver/decimal";
import { gameOf } from "@/solver/game";
import { nim } from "@/solver/games/nim/rules";
import { oneRow } from "@/solver/games/one-row/rules";
import type { Rows, Take } from "@/solver/rows";
import { scoringNim } from "@/solver/games/scoring-nim/rules";
import { attempt } from "@/solver/refusal";
import { PLAYS } from "@/solver/ruleset";
import { type MatchRecord, OPPONENTS, SEATS, movesField, reduce, standing } from "@/match/match";

type Record = MatchRecord<Rows, Take>;

const take = (count: number, row: number): Take => ({ row, take: count });

function match(changes: Partial<Record> = {}): Record {
  return {
    game: gameOf(nim, "normal"),
    start: { heaps: [2, 3] },
    first: "you",
    opponent: "perfect",
    moves: [],
    ...changes,
  };
}

describe("the standing of a match", () => {
  test("lists each turn, with who made it and what it changed", () => {
    expect(standing(match({ first: "computer", moves: [take(1, 1), take(2, 0)] }))).toEqual({
      position: { heaps: [0, 2] },
      turns: [
        { by: "computer", move: take(1, 1), before: { heaps: [2, 3] }, after: { heaps: [2, 2] } },
        { by: "you", move: take(2, 0), before: { heaps: [2, 2] }, after: { heaps: [0, 2] } },
      ],
      mover: "computer",
      winner: undefined,
    });
  });

  test.each([
    ["normal", "you", "perfect", "computer"],
    ["misere", "you", "perfect", "you"],
    ["normal", "computer", "random", "you"],
    ["misere", "computer", "fallible", "computer"],
    ["normal", "you", "friend", "second"],
    ["misere", "computer", "friend", "first"],
  ] as const)(
    "after two moves end a %s game, with %s first against %s, the winner is %s",
    (play, first, opponent, winner) => {
      const moves = [take(2, 0), take(3, 1)];
      const record = match({ game: gameOf(nim, play), first, opponent, moves });
      expect(standing(record)).toMatchObject({ winner, mover: undefined });
    },
  );

  test("an empty table is decided before anyone moves", () => {
    const start = { heaps: [0] };
    expect(standing(match({ start })).winner).toBe("computer");
    expect(standing(match({ start, game: gameOf(nim, "misere") })).winner).toBe("you");
  });
});

describe("a move", () => {
  const move = (record: Record, made: Take, byComputer = false): readonly Take[] =>
    reduce(record, { type: "move", move: made, byComputer });

  test("is added when it is legal and in turn", () => {
    expect(move(match(), take(3, 1))).toEqual([take(3, 1)]);
    expect(move(match({ first: "computer" }), take(1, 0), true)).toEqual([take(1, 0)]);
  });

  test.each([take(0, 0), take(-1, 0), take(3, 0), take(1.5, 1), take(1, 2), take(1, -1)])(
    "%j changes nothing",
    (illegal) => expect(move(match(), illegal)).toEqual([]),
  );

  test("out of turn changes nothing", () => {
    expect(move(match(), take(1, 0), true)).toEqual([]);
    expect(move(match({ first: "computer" }), take(1, 0))).toEqual([]);
  });

  test("is never the computer's between friends", () => {
    const friends = match({ opponent: "friend", moves: [take(1, 0)] });
    expect(move(friends, take(1, 1), true)).toEqual([take(1, 0)]);
    expect(move(friends, take(1, 1))).toEqual([take(1, 0), take(1, 1)]);
  });
});

describe("undo", () => {
  const MOVES = [take(1, 0), take(1, 1), take(1, 1), take(1, 0)];

  test.each([
    ["takes back a move and its reply", { made: 4, kept: 2 }, {}],
    ["takes back a move that awaits its reply", { made: 3, kept: 2 }, {}],
    ["leaves the computer's opening", { made: 1, kept: 1 }, { first: "computer" }],
    ["goes back as far as that opening", { made: 3, kept: 1 }, { first: "computer" }],
    ["takes back one move between friends", { made: 4, kept: 3 }, { opponent: "friend" }],
    ["does nothing at the start", { made: 0, kept: 0 }, {}],
  ] as const)("%s", (_, { made, kept }, seats) => {
    const record = match({ ...seats, moves: MOVES.slice(0, made) });
    expect(reduce(record, { type: "undo" })).toEqual(MOVES.slice(0, kept));
  });
});

test("a restart drops every move", () => {
  expect(reduce(match({ moves: [take(1, 0), take(1, 1)] }), { type: "restart" })).toEqual([]);
});

test("whatever is tried, the match stays legal and survives its link", () => {
  const anyMove = fc.record({
    type: fc.constant("move" as const),
    move: fc.record({ row: fc.integer({ min: -1, max: 2 }), take: fc.nat(3) }),
    byComputer: fc.boolean(),
  });
  const anyAction = fc.oneof(
    { arbitrary: anyMove, weight: 12 },
    fc.constant({ type: "undo" as const }),
  );
  const anyMatch = fc.record({
    game: fc.constantFrom(...PLAYS).map((play) => gameOf(nim, play)),
    first: fc.constantFrom(...SEATS),
    opponent: fc.constantFrom(...OPPONENTS),
  });
  fc.assert(
    fc.property(anyMatch, fc.array(anyAction, { minLength: 30 }), (seats, actions) => {
      let record = match(seats);
      const field = movesField(nim, record.start);
      for (const action of actions) {
        record = { ...record, moves: reduce(record, action) };
        const { position, winner } = standing(record);
        expect(Math.min(...position.heaps)).toBeGreaterThanOrEqual(0);
        expect(winner === undefined).toBe(position.heaps.some((heap) => heap > 0));
        expect(field.read(field.write(record.moves))).toEqual(record.moves);
      }
    }),
  );
});

describe("moves in a link", () => {
  const field = movesField(oneRow, { heaps: [4, 9], max: 3 });

  test("count rows from 1", () => {
    expect(field.read("1-3,2-1")).toEqual([take(3, 0), take(1, 1)]);
    expect(field.write([take(3, 0), take(1, 1)])).toBe("1-3,2-1");
    expect(field.read("")).toEqual([]);
  });

  test.each([
    ["2-4", "2-4"],
    ["1-3,1-2", "1-2"],
    ["1-0", "1-0"],
    ["0-1", "0-1"],
    ["3-1", "3-1"],
    ["1-1,pass", "pass"],
  ])("%s is refused at %s", (link, text) => {
    expect(attempt(() => field.read(link))).toMatchObject({ code: "notAMove", details: { text } });
  });
});

describe("a match for points", () => {
  const scoring = (bonus: string, moves: Take[]) =>
    standing({
      game: gameOf(scoringNim, "normal"),
      start: { heaps: [2, 3], bonus },
      first: "you",
      opponent: "perfect",
      moves,
    });

  test.each([
    ["0.5", "you", ["3", "2.5"]],
    ["1", undefined, ["3", "3"]],
    ["1.5", "computer", ["3", "3.5"]],
  ])("with a bonus of %s is won by %s", (bonus, winner, totals) => {
    const now = scoring(bonus, [take(3, 1), take(2, 0)]);
    expect([now.mover, now.winner]).toEqual([undefined, winner]);
    expect(now.tally?.totals.map(written)).toEqual(totals);
  });

  test("pays no bonus before the end", () => {
    expect(scoring("9", [take(3, 1)]).tally?.totals.map(written)).toEqual(["3", "0"]);
  });
});
