import { describe, expect, it } from "vitest";
import { box } from "@/solver/box";
import { treeSize } from "@/solver/game-tree";
import { nim } from "@/solver/games/nim/rules";
import type { Rows } from "@/solver/rows";

function walk(position: Rows): Rows[] {
  return [position, ...[...nim.moves(position)].flatMap((move) => walk(nim.apply(position, move)))];
}

describe("treeSize", () => {
  it("agrees with walking the whole tree", () => {
    for (const heaps of box([2, 3, 3])) {
      const nodes = walk({ heaps });
      const ends = nodes.filter((node) => node.heaps.every((heap) => heap === 0));
      expect(treeSize(nim, { heaps })).toEqual({
        nodes: BigInt(nodes.length),
        games: BigInt(ends.length),
      });
    }
  });

  it("stays exact past 2⁵³: one row of n has 2ⁿ⁻¹ games, and n single sticks have n!", () => {
    expect(treeSize(nim, { heaps: [70] }).games).toBe(2n ** 69n);
    expect(treeSize(nim, { heaps: Array<number>(20).fill(1) }).games).toBe(2432902008176640000n);
  });
});
