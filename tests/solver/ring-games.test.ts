import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { box } from "@/solver/box";
import { cellOf, heapsIn } from "@/solver/dense/cells";
import { sieve } from "@/solver/dense/sieve";
import { gameOf } from "@/solver/game";
import { circular } from "@/solver/games/circular/rules";
import { shrinkingCircular } from "@/solver/games/shrinking-circular/rules";
import { grundyOf } from "@/solver/grundy";
import { windowsArriving } from "@/solver/families/ring/closing";
import { readingsOf, ringKey } from "@/solver/families/ring/turns";
import { windowsOf } from "@/solver/families/ring/windows";
import { PLAYS } from "@/solver/ruleset";
import { grundySearch, outcomeSearch } from "@/solver/search";
import { solve } from "@/solver/solve";
import { CIRCULAR_CHECKED, circularShapes } from "@/solver/games/circular/theorem";
import { type Shape, hasShape } from "@/solver/families/ring/shapes";
import { SHRINKING_CHECKED, shrinkingShapes } from "@/solver/games/shrinking-circular/theorem";

fc.configureGlobal({ seed: 1211, numRuns: 40 });

const cube = (n: number, most: number) => new Array<number>(n).fill(most);
const checked = (ranges: Readonly<Record<string, number>>) =>
  Object.entries(ranges).map(([game, most]) => [...game.split(",").map(Number), most]);

test("a ring's key is shared by its rotations and reflections, and is one of them", () => {
  for (const heaps of [...box(cube(5, 2)), ...box(cube(8, 1))]) {
    const readings = readingsOf(heaps);
    expect(new Set(readings.map(ringKey)).size).toBe(1);
    expect(readings.map(String)).toContain(ringKey(heaps));
  }
});

describe.each([
  { rules: circular, least: 0 },
  { rules: shrinkingCircular, least: 1 },
])("$rules.id", ({ rules, least }) => {
  const anyRing = fc.record({
    heaps: fc.array(fc.integer({ min: least, max: 3 }), { minLength: 1, maxLength: 6 }),
    k: fc.integer({ min: 1, max: 6 }),
  });

  test("lists each take that lies under a window once, the mildest first", () => {
    fc.assert(
      fc.property(anyRing, (ring) => {
        const windows = windowsOf(ring.heaps.length, ring.k);
        const legal = box(ring.heaps)
          .slice(1)
          .filter((takes) =>
            windows.some((rows) => takes.every((take, row) => take === 0 || rows.includes(row))),
          );
        const listed = [...rules.moves(ring)].map(({ takes }) => takes);
        const totals = listed.map((takes) => takes.reduce((sum, take) => sum + take));
        expect(listed.map(String).sort()).toEqual(legal.map(String).sort());
        expect(totals).toEqual(totals.toSorted((a, b) => a - b));
        const tried = box(ring.heaps.map((heap, row) => heap + Number(row === 0)));
        expect(tried.filter((takes) => rules.allows(ring, { takes }))).toEqual(legal);
      }),
    );
  });

  test.each(PLAYS)("agrees with the search on outcomes and winning moves in %s play", (play) => {
    const [game, searched] = [gameOf(rules, play), outcomeSearch(rules, play)];
    const rings = [
      ...box(cube(4, 3)).map((heaps) => ({ heaps: heaps.map((heap) => heap + least), k: 2 })),
      ...fc.sample(fc.array(fc.nat(3), { minLength: 6, maxLength: 6 })).map((heaps) => ({
        heaps: heaps.map((heap) => Math.max(least, heap)),
        k: 3,
      })),
      ...fc.sample(anyRing),
      { heaps: [1, 2, 1, 2, 1, 2, 2, 2], k: 6 },
      { heaps: [1, 1, 2, 1, 1, 1, 1, 1, 1, 1, 1], k: 3 },
    ];
    for (const ring of rings) {
      const wins = [...rules.moves(ring)]
        .map((move) => rules.apply(ring, move))
        .filter((next) => searched(next) === "P");
      const found = game.winningMoves(ring).map((move) => String(rules.apply(ring, move).heaps));
      expect(game.outcome(ring)).toBe(searched(ring));
      expect(found.sort()).toEqual([...new Set(wins.map(({ heaps }) => String(heaps)))].sort());
    }
  });

  test("agrees with the search on Grundy values", () => {
    const searched = grundySearch(rules);
    for (const ring of fc.sample(anyRing, 25)) {
      expect(Number(grundyOf(rules, ring))).toBe(searched(ring));
    }
  });

  test("writes a move that reads back, and refuses other text", () => {
    expect(rules.notation.read(rules.notation.write({ takes: [0, 12, 1] })).takes).toEqual([
      0, 12, 1,
    ]);
    expect(() => rules.notation.read("1--2")).toThrow("notAMove");
  });
});

/** The P-positions of a sieved box, and the rings of that box that have one of the shapes. */
function lossesAndShapes(
  losses: Uint32Array,
  corner: number[],
  shapes: readonly Shape[],
  least = 0,
) {
  const shaped = new Set<number>();
  const heaps = corner.map(() => least);
  for (let row = 0; row >= 0;) {
    if (shapes.some((shape) => hasShape(heaps, shape))) {
      for (const reading of readingsOf(heaps)) shaped.add(cellOf(corner, reading));
    }
    for (row = heaps.length - 1; row >= 0 && ++heaps[row]! > corner[row]!; row--)
      heaps[row] = least;
  }
  const whole = losses.filter((cell) => Math.min(...heapsIn(corner, cell)) >= least);
  return [whole.join(), Uint32Array.from(shaped).sort().join()];
}

const EDGES = [3, 4, 5, 6, 7, 8].flatMap((n) => [n - 1, n].map((k) => [n, k, n < 6 ? 5 : 2]));

test.each([...EDGES, [4, 1, 7], [4, 2, 12], [6, 3, 6], ...checked(CIRCULAR_CHECKED)])(
  "the shapes of CN(%i,%i) are its P-positions, with heaps up to %i",
  (n, k, most) => {
    const groups = windowsOf(n, k);
    const { losses, corner } = sieve(cube(n, most), { groups: () => groups }, "normal");
    const [sieved, shaped] = lossesAndShapes(losses, [...corner], circularShapes(n, k)!);
    expect(shaped).toBe(sieved);
  },
);

test.each([...EDGES, [4, 2, 12], ...checked(SHRINKING_CHECKED)])(
  "the shapes of SCN(%i,%i) are its P-positions, with heaps up to %i",
  (n, k, most) => {
    const { losses, corner } = sieve(cube(n, most), { groups: windowsArriving(k) }, "normal");
    const [sieved, shaped] = lossesAndShapes(losses, [...corner], shrinkingShapes(n, k)!, 1);
    expect(shaped).toBe(sieved);
  },
);

test("proved rules answer for huge heaps, and other huge rings are refused", () => {
  const big = 10 ** 15;
  expect(solve({ game: "circular", k: 2, heaps: [big, 7, big + 1, 5] })).toEqual({
    outcome: "N",
    winning: [{ heaps: [big, 5, big, 5] }],
  });
  expect(solve({ game: "circular", k: 3, heaps: [big, big, big, 1, big / 2, 1] }).more).toBe(true);
  expect(solve({ game: "shrinking-circular", k: 2, heaps: cube(4, big) }).winning).toEqual([
    { heaps: cube(3, big) },
  ]);
  expect(() => solve({ game: "circular", k: 2, heaps: cube(6, big) })).toThrow("tableCells");
  expect(() => solve({ game: "shrinking-circular", k: 2, heaps: [1, 0] })).toThrow("tooSmall");
});
