import { expect, test } from "vitest";
import { box } from "@/solver/box";
import { mooreGame, slowGame } from "@/lessons/slow/games";
import { SPECIMENS } from "@/lessons/slow/Hours";
import { OPENING } from "@/lessons/slow/notebook";

test("the four positions under the clocks are losing, and the opening has one winning move", () => {
  expect(SPECIMENS.map((heaps) => mooreGame.outcome({ heaps, k: 2 })).join("")).toBe("PPPP");
  expect(mooreGame.winningMoves(OPENING)).toHaveLength(1);
});

test.each([2, 3])("the lamp theorem holds as the lesson words it, for k = %i", (k) => {
  const wrong = box(new Array<number>(k + 2).fill(4)).filter((heaps) => {
    const lit = heaps.filter((heap) => heap % 2 === 1);
    const darkBelow = heaps.every((heap) => heap % 2 === 1 || heap < Math.min(...lit));
    const losing = lit.length === 0 || (lit.length === k + 1 && darkBelow);
    return losing !== (slowGame.outcome({ heaps, k, exact: false }) === "P");
  });
  expect(wrong).toEqual([]);
});
