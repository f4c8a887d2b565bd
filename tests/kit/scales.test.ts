import { scaleLinear } from "d3-scale";
import fc from "fast-check";
import { expect, test } from "vitest";
import { linear } from "@/kit/plot/scales";

const whole = fc.integer({ min: -1000, max: 1000 });
const span = fc.tuple(whole, whole).filter(([from, to]) => from !== to);

test("the kit's linear scale agrees with D3's", () => {
  fc.assert(
    fc.property(span, span, whole, (domain, range, value) => {
      const [ours, theirs] = [linear(domain, range), scaleLinear(domain, range)];
      expect(ours(value)).toBeCloseTo(theirs(value), 6);
      expect(ours.invert(value)).toBeCloseTo(theirs.invert(value), 6);
      expect(ours.ticks(6)).toEqual(theirs.ticks(6));
    }),
    { seed: 1 },
  );
});
