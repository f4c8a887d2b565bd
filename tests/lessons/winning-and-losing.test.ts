import { range } from "d3-array";
import { describe, expect, it } from "vitest";
import { box } from "@/solver/box";
import type { Rows } from "@/solver/rows";
import { Refusal } from "@/solver/refusal";
import { along, distance } from "@/lessons/winning-and-losing/geometry";
import { colouredField } from "@/lessons/winning-and-losing/graph-fields";
import { RADIUS, layGraph } from "@/lessons/winning-and-losing/graph-layout";
import { PUZZLE, game } from "@/lessons/winning-and-losing/positions";
import { cells } from "@/lessons/winning-and-losing/wave-layout";

const optionsOf = (position: Rows): Rows[] =>
  [...game.rules.moves(position)].map((move) => game.rules.apply(position, move));

/** Straight from the meaning of "force a win", with no colours. */
function forces(position: Rows, toMove: boolean): boolean {
  const options = optionsOf(position);
  if (options.length === 0) return toMove;
  const wins = (option: Rows): boolean => forces(option, !toMove);
  return toMove ? options.some(wins) : options.every(wins);
}

describe("winning and losing", () => {
  it("has exactly one player who can force a win, the one that the colour names", () => {
    for (const heaps of box([2, 3, 3])) {
      const winning = game.outcome({ heaps }) === "N";
      expect([forces({ heaps }, true), forces({ heaps }, false)]).toEqual([winning, !winning]);
    }
  });

  it("keeps the puzzle and its options face down", () => {
    expect(cells).toHaveLength(384);
    const secret = [PUZZLE, ...optionsOf(PUZZLE)].map((position) => game.rules.key(position));
    for (const cell of cells) {
      expect(cell.outcome === undefined).toBe(secret.includes(game.rules.key(cell)));
    }
  });

  it.each([
    [[2, 2], 68],
    [[2, 3], 66],
    [[1, 4], 66],
    [[1, 2, 2], 66],
    [[1, 1, 3], 66],
    [[3, 4], 56],
  ])("runs no arrow of %j through another position", (heaps, gap) => {
    const { places, links } = layGraph({ heaps }, gap);
    for (const { from, bend, to } of links) {
      const path = range(41).map((step) => along({ from, bend, to })(step / 40));
      for (const place of places.filter((other) => other !== from && other !== to)) {
        expect(Math.min(...path.map((point) => distance(point, place)))).toBeGreaterThan(RADIUS);
      }
    }
  });

  it("refuses a link whose colouring the rules would not allow", () => {
    const field = colouredField(layGraph({ heaps: [2, 3] }, 66));
    expect(field.write(field.read("0,1,1-3"))).toBe("0,1,1-3");
    for (const text of ["1", "0,0", "0,1,2-2", "9"]) {
      expect(() => field.read(text)).toThrow(Refusal);
    }
  });
});
