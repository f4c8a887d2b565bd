import { expect, test } from "vitest";
import { box } from "@/solver/box";
import { moore } from "@/solver/games/moore/rules";
import { takesOf } from "@/solver/families/several-rows";
import { slow } from "@/solver/games/slow/rules";
import { outcomeSearch } from "@/solver/search";
import { solve } from "@/solver/solve";
import { isLit, sparingGame, threeHeapMisere } from "@/solver/games/slow/theorem";
import { expectSameAsSearch } from "./against-search";

const ascending = (count: number, most: number) =>
  box(new Array<number>(count).fill(most)).filter((heaps) =>
    heaps.every((heap, row) => heap >= (heaps[row - 1] ?? 0)),
  );

test.each([1, 2, 3])("Moore's clocks agree with search for k = %i", (k) => {
  const boxes = [...box([5, 2, 6]), ...ascending(4, 4), ...ascending(6, 2)];
  expectSameAsSearch(
    moore,
    boxes.map((heaps) => ({ heaps, k })),
  );
});

test.each([1, 2, 3])("the lamps agree with search for k = %i", (k) => {
  const boxes = [...box([3, 2, 4]), ...ascending(k + 2, 5)];
  expectSameAsSearch(
    slow,
    [false, true].flatMap((exact) => boxes.map((heaps) => ({ heaps, k, exact }))),
  );
});

test("five heaps up to 9 with k = 2 lose on just four patterns of lamps", () => {
  const searched = outcomeSearch(slow, "normal");
  const wrong = ascending(5, 9).filter((heaps) => {
    const lamps = heaps.map((heap) => Number(isLit(heap))).join("");
    const listed = ["00000", "00111", "11001", "11110"].includes(lamps);
    return listed !== (searched({ heaps, k: 2, exact: false }) === "P");
  });
  expect(wrong).toEqual([]);
});

test("the misère rule holds for three heaps up to 24", () => {
  const searched = outcomeSearch(slow, "misere");
  const positions = ascending(3, 24);
  expect(positions.map(threeHeapMisere)).toEqual(
    positions.map((heaps) => searched({ heaps, k: 2, exact: false })),
  );
});

test("sparing lasts an even number of moves just where the mover loses", () => {
  const searched = outcomeSearch(slow, "normal");
  const positions = [...ascending(3, 20), ...ascending(4, 9)];
  expect(positions.map((heaps) => ((sparingGame(heaps).length - 1) % 2 === 0 ? "P" : "N"))).toEqual(
    positions.map((heaps) => searched({ heaps, k: heaps.length - 1, exact: true })),
  );
});

test("a move is allowed exactly when it is listed, and survives a link", () => {
  for (const [rules, exact] of [
    [moore, false],
    [slow, false],
    [slow, true],
  ] as const) {
    const position = { heaps: [2, 0, 3, 1], k: 2, exact };
    const allowed = box([3, 1, 4, 2])
      .map(takesOf)
      .filter((takes) => rules.allows(position, takes));
    const listed = [...rules.moves(position)].map((takes) => rules.notation.write(takes));
    expect(listed.sort().map((text) => rules.notation.read(text))).toEqual(
      expect.arrayContaining(allowed),
    );
    expect(listed).toHaveLength(allowed.length);
    expect(rules.allows(position, rules.notation.read("1-1_1-1"))).toBe(false);
  }
});

test("huge positions are answered by formula", () => {
  const big = 2 ** 52 + 1;
  expect(solve({ game: "moore", k: 2, heaps: [big, big + 7, big + 2] })).toEqual({
    outcome: "N",
    winning: [{ heaps: [big, big, big] }],
  });
  const many = Array.from({ length: 1000 }, (_, row) => big - 12345 * row);
  expect(solve({ game: "moore", k: 400, heaps: many })).toMatchObject({ outcome: "N", more: true });
  expect(solve({ game: "slow", k: 2, heaps: [big, big, big] }).outcome).toBe("P");
  expect(solve({ game: "slow", k: 2, exact: "true", heaps: [big, big + 1] }).grundy).toBe(1);
});
