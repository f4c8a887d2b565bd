import fc from "fast-check";
import { expect, test } from "vitest";
import { playThrough } from "./play-through";

const NAMES = ["toReversed", "toSorted", "toSpliced", "with"] as const;
const native = Object.getOwnPropertyDescriptors(Array.prototype);
for (const name of NAMES) Reflect.deleteProperty(Array.prototype, name);
// Every worker loads this, and with it the stand-ins.
await import("@/kit/worker/serve");
const { RULESETS } = await import("@/solver/registry");

test.each(NAMES)("the stand-in for %s does as the built-in does", (name) => {
  expect(Array.prototype[name]).not.toBe(native[name].value);
  const whole = fc.integer({ min: -12, max: 12 });
  const values = {
    toReversed: fc.constant([]),
    toSorted: fc.constantFrom([], [(a: number, b: number) => b - a]),
    toSpliced: fc.array(whole, { maxLength: 4 }),
    with: fc.tuple(whole, whole),
  }[name] as fc.Arbitrary<unknown[]>;
  fc.assert(
    fc.property(fc.array(whole).map(Object.freeze), values, (list, given) => {
      const outcome = (method: unknown): unknown => {
        try {
          return Reflect.apply(method as () => unknown, list, given);
        } catch (error) {
          return (error as Error).name;
        }
      };
      expect(outcome(Array.prototype[name])).toEqual(outcome(native[name].value));
    }),
  );
});

test.each(RULESETS)("$id is played to its end on the stand-ins", async ({ id, example }) => {
  expect((await playThrough(id, { ...example })).at(-1)).toMatch(/You win|wins|draw/);
});
