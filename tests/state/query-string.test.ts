import fc from "fast-check";
import { expect, test } from "vitest";
import { readParams, writeParams } from "@/state/query-string";

test("a position can be read in the link, and no state is no query", () => {
  expect(writeParams(new Map([["a.heaps", "1,3,5"]]))).toBe("?a.heaps=1,3,5");
  expect(writeParams(new Map())).toBe("");
});

test("any text survives the trip", () => {
  const awkward = fc.constantFrom("%2C", ",", "&", "=", "#", "+", " ", "?", "%", "è", "１", "a");
  const text = fc.string({ unit: awkward });
  fc.assert(
    fc.property(fc.array(fc.tuple(text, text)), (entries) => {
      const params = new Map(entries);
      const { search } = new URL(writeParams(params), "file:///");
      expect(readParams(search)).toEqual(params);
    }),
  );
});

test("a broken escape spoils only its own value", () => {
  expect(Object.fromEntries(readParams("?P=%E0%A4&n=2"))).toEqual({ P: "\ufffd", n: "2" });
});
