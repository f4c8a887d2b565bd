import { expect, test } from "vitest";
import { crosses, curve, dots, lines, rings, rules, squaresAt } from "@/kit/plot/shapes";

// prettier-ignore
test.each([
  [lines([[[0, 0], [1, 2], [1 / 3, 4]], [], [[5, 5], [6, 6]]]), "M0,0L1,2L0.333,4M5,5L6,6"],
  [dots([[1, 2]]), "M1,2L1,2"],
  [rules([1], [2], [0, 0, 4, -3]), "M1,0L1,-3M0,2L4,2"],
  [squaresAt([[2, 3]], 0.25), "M1.75,-3.25h0.5v0.5h-0.5Z"],
  [rings([[0, 0]], 1), "M1,0A1,1,0,1,1,-1,0A1,1,0,1,1,1,0"],
  [crosses([[1, 1]], 1), "M0,0L2,2M0,2L2,0"],
  [curve([0, 0], [1, 1], [2, 0]), "M0,0Q1,1,2,0"],
  [curve([0, 0], [1, 1], [2, 1], [3, 0]), "M0,0C1,1,2,1,3,0"],
])("shape %# is the path that it names", (path, expected) => {
  expect(path).toBe(expected);
});
