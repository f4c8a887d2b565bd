import { cross, range } from "d3-array";
import { describe, expect, it } from "vitest";
import { svgOf } from "@/apps/lab/files/drawing";

const key = { losing: "", winning: "", valued: "", drawn: "", wrong: "" };
const caption = { title: "A map", rule: "", ending: "", key };

/** A map of heaps up to `to`, on which only (20, 10) loses. */
function mapTo(to: number) {
  const spots = cross(range(to + 1), range(to + 1), (b, a) => ({
    heaps: [a, b],
    worth: a === 20 && b === 10 ? 0 : 1,
    wrong: false,
  }));
  const svg = svgOf(
    { names: ["a", "b"], quantity: "outcome", to, worths: [] },
    spots,
    undefined,
    caption,
  );
  const [x, y, side] = /<rect x="(\S+)" y="(\S+)" width="(\S+)"/.exec(svg)!.slice(1).map(Number);
  const labels = [...svg.matchAll(/<text x="(\S+)" y="(\S+)"[^>]*>(\d+)</g)].map((found) =>
    found.slice(1).map(Number),
  );
  return { centre: [x + side / 2, y + side / 2], labels };
}

describe("a map saved as a picture", () => {
  it.each([20, 21, 31, 60, 100])(
    "puts a position over and beside its own numbers, up to %i",
    (to) => {
      const { centre, labels } = mapTo(to);
      const near = (one: number, other: number) => Math.abs(one - other) < 0.01;
      expect(labels.filter(([x]) => near(x, centre[0])).map(([, , text]) => text)).toEqual([20]);
      // A label's baseline is 5 below its middle.
      expect(labels.filter(([, y]) => near(y - 5, centre[1])).map(([, , text]) => text)).toEqual([
        10,
      ]);
      const [, lowest] = labels.find(([, , text]) => text === 0)!;
      expect(lowest).toBeGreaterThan(centre[1]);
    },
  );
});
