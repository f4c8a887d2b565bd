import { cross, range } from "d3-array";
import { expect, test } from "vitest";
import { josephus } from "@/solver/games/josephus/rules";
import { weightLimit, weightTaken } from "@/solver/games/josephus/weights";
import { eliminationOrder, josephusGrundy } from "@/solver/games/josephus/theorem";
import { keyNumber, rowOf, windowOf } from "@/solver/games/josephus/window";

const POSITIONS = cross(range(31), range(31));

test("a move is legal exactly when the scale says so", () => {
  const wrong = POSITIONS.filter((heaps) =>
    heaps.some((heap, row) =>
      range(1, heap + 1).some(
        (take) =>
          josephus.allows({ heaps }, { row, take }) !==
          weightTaken({ row, take }) <= weightLimit({ heaps }),
      ),
    ),
  );
  expect(wrong).toEqual([]);
});

test("a position with x ≥ 2y and its options fill the window once", () => {
  for (const [x, y] of POSITIONS.filter(([x, y]) => x >= 2 * y)) {
    const reached = [...josephus.moves({ heaps: [x, y] })].map((move) => {
      const [a = 0, b = 0] = josephus.apply({ heaps: [x, y] }, move).heaps;
      return keyNumber(a, b);
    });
    const { least, most } = windowOf(x);
    expect([...reached, keyNumber(x, y)].sort((a, b) => a - b)).toEqual(range(least, most + 1));
  }
});

test("a negative total has a value above half of x", () => {
  expect(POSITIONS.filter(([x, y]) => x < 2 * y && josephusGrundy(x, y) <= x >> 1)).toEqual([]);
});

test("the survivor's row is what the circle has beyond its largest power of 2", () => {
  for (const count of range(2, 1001)) {
    const survivor = eliminationOrder(count).at(-1) ?? 0;
    expect(rowOf(survivor)).toBe(count - 2 ** Math.floor(Math.log2(count)));
  }
});
