import { expect, test } from "vitest";
import { box } from "@/solver/box";
import { gameOf } from "@/solver/game";
import { holeAround } from "@/solver/sierpinski/hole";
import { nim } from "@/solver/games/nim/rules";

const GAME = gameOf(nim, "normal");

test("the heaps that are high in the hole are those that can be lowered to win", () => {
  for (const heaps of box([9, 9, 9])) {
    if (GAME.outcome({ heaps }) === "P") continue;
    const { size, left } = holeAround(heaps);
    const wins = heaps.map((heap, row) =>
      box([heap]).some(([to]) => GAME.outcome({ heaps: heaps.with(row, to!) }) === "P"),
    );
    expect(left.map((heap) => heap >= size)).toEqual(wins);
  }
});

test("6, 3, 4 zooms in to 0, 1, 0, as the lesson says", () => {
  expect(holeAround([6, 3, 4])).toEqual({ size: 1, left: [0, 1, 0] });
});
