import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { setField } from "@/solver/families/subtraction/set";
import {
  flagField,
  heapsField,
  inBigints,
  inNumbers,
  listField,
  wholeField,
} from "@/solver/input/fields";
import { readWhole } from "@/solver/input/numbers";
import { playField } from "@/solver/input/query";
import { realField, realsField } from "@/solver/input/reals";
import { LIMITS } from "@/solver/limits";
import { Refusal, attempt } from "@/solver/refusal";
import { solve } from "@/solver/solve";

const heaps = heapsField(inBigints);

describe("heaps", () => {
  test.each([
    "1,3,5,7",
    "1 3 5 7",
    "1; 3; 5; 7",
    "(1, 3, 5, 7)",
    "[1,3,5,7]",
    "{1, 3, 5, 7}",
    "1-3-5-7",
    "1 - 3 - 5 - 7",
    "1–3–5–7",
    "1\t3\t5\t7\r\n",
    "1\r\n3\r\n5\r\n7\r\n",
    '"1","3","5","7"',
    "1,3,5,7,",
    "(1, 3, 5, 7,)",
    "１，３，５，７",
    "（１、３、５、７）",
    "１\u3000３\u3000５\u3000７",
    "\ufeff 1,\u00a03,\u200b5, 7 ",
  ])("%j reads as 1, 3, 5, 7", (text) => {
    expect(heaps.read(text)).toEqual([1n, 3n, 5n, 7n]);
  });

  test("in an array may mix numbers, bigints and text", () => {
    expect(heaps.read(["1", 3, 5n, " 7 "])).toEqual([1n, 3n, 5n, 7n]);
  });

  test("may have narrow spaces between groups of three digits", () => {
    expect(heaps.read("1\u202f500 2\u2009250\u2009000")).toEqual([1500n, 2250000n]);
    expect(heaps.read("3\u202f5,\u202f100")).toEqual([3n, 5n, 100n]);
    expect(readWhole("1\u202f000")).toBe(1000n);
  });

  test("are always separated by commas that stand alone, as in a link", () => {
    expect(heaps.read("100,200,300")).toEqual([100n, 200n, 300n]);
    expect(heaps.read("1,500")).toEqual([1n, 500n]);
    expect(heaps.read("1,0")).toEqual([1n, 0n]);
  });

  test.each<[unknown, string]>([
    ["1,000", "leadingZero"],
    ["1 000", "leadingZero"],
    ["1,500 2,250", "ambiguousGroups"],
    ["1,500; 2,250", "ambiguousGroups"],
    ["7, 1,500", "ambiguousGroups"],
    ['"1,500","2,250"', "ambiguousGroups"],
    ["1\u00a0500", "ambiguousGroups"],
    ["1,5; 2,5", "ambiguousComma"],
    ["1.5", "decimal"],
    ["1.000", "decimal"],
    ["-3", "negative"],
    ["−3", "negative"],
    ["1 -3", "negative"],
    ["1,-3", "negative"],
    ["1e3", "exponent"],
    ["1.2E+15", "exponent"],
    ["", "empty"],
    [" , ", "empty"],
    ["()", "empty"],
    [[], "empty"],
    ["1,,3", "gap"],
    [",1", "gap"],
    ["three", "notANumber"],
    ["0x10", "notANumber"],
    ["10²", "notANumber"],
    ["(1,3", "notANumber"],
    ["<b>1</b>", "notANumber"],
    [[-3], "negative"],
    [[1.5], "decimal"],
    [[2 ** 53], "inexact"],
    [[NaN], "notANumber"],
    [[null], "notANumber"],
    [[true], "notANumber"],
    [[[1]], "notANumber"],
    [["1,000"], "leadingZero"],
    [["1 2"], "notOneNumber"],
  ])("%j is refused as %s", (raw, code) => {
    expect(attempt(() => heaps.read(raw))).toMatchObject({ code });
  });

  test("are accepted up to the limits, and refused just past them", () => {
    expect(heaps.read("1,".repeat(LIMITS.heaps))).toHaveLength(LIMITS.heaps);
    expect(attempt(() => heaps.read("1,".repeat(LIMITS.heaps + 1)))).toMatchObject({
      code: "tooManyHeaps",
      details: { most: LIMITS.heaps },
    });
    expect(readWhole("9".repeat(LIMITS.digits))).toBe(10n ** BigInt(LIMITS.digits) - 1n);
    expect(attempt(() => readWhole("9".repeat(LIMITS.digits + 1)))).toMatchObject({
      code: "tooManyDigits",
      details: { most: LIMITS.digits },
    });
  });

  test.each([
    ["1", "tooFewHeaps"],
    ["1,1,1,1", "tooManyHeaps"],
    ["0,1", "tooSmall"],
    ["1,10", "tooLarge"],
  ])("%s is outside a figure's bounds: %s", (text, code) => {
    const bounds = { rows: { least: 2, most: 3 }, sticks: { least: 1, most: 9 } };
    expect(attempt(() => heapsField(inNumbers, bounds).read(text))).toMatchObject({ code });
  });

  test("too large for a number are refused, not rounded", () => {
    const read = () => heapsField(inNumbers).read("9007199254740993");
    expect(attempt(read)).toMatchObject({ code: "tooLarge" });
  });
});

const codeOr = (read: () => unknown) => {
  const value = attempt(read);
  return value instanceof Refusal ? value.code : value;
};

test.each<[unknown, unknown]>([
  ...["1-3", "1..3", "1 – 3", "1 … 3", "{1...3}", ["1-2", 3]].map((raw): [unknown, unknown] => [
    raw,
    [1, 2, 3],
  ]),
  ["1-3, 7", [1, 2, 3, 7]],
  ["6-7 1..2", [1, 2, 6, 7]],
  ["1-3-4", [1, 3, 4]],
  ["1,500", [1, 500]],
  ["3-1", "backwardRange"],
  ["0-3", "tooSmall"],
  ["1 -3", "negative"],
  ["1..3..5", "notANumber"],
  ["1-1001", "largeSet"],
  [`1-${"9".repeat(400)}`, "largeSet"],
  ["", "empty"],
])("the set %j is %j", (raw, wanted) => {
  expect(codeOr(() => setField.read(raw))).toEqual(wanted);
});

test.each<[string, unknown]>([
  ["0,5; 1,5", ["0.5", "1.5"]],
  ["0,5\t-1,5\r\n", ["0.5", "-1.5"]],
  ["0.5,1", ["0.5", "1"]],
  ["1,-2,3", ["1", "-2", "3"]],
  ["(1, 2, 3,)", ["1", "2", "3"]],
  ["1\u202f500,2", ["1500", "2"]],
  ["0,5 1,5", "ambiguousComma"],
  ["1,500; 2", "thousandsOrDecimal"],
  ["1,000", "leadingZero"],
])("the points %j are %j", (raw, wanted) => {
  expect(codeOr(() => realsField.read(raw))).toEqual(wanted);
});

test.each([
  ["2,5", "2.5"],
  ["0,125", "0.125"],
  ["1.125", "1.125"],
  ["-1\u202f000,5", "-1000.5"],
  ["1,000", "thousandsOrDecimal"],
  ["-12,345", "thousandsOrDecimal"],
])("the bonus %j is %j", (raw, wanted) => {
  expect(codeOr(() => realField.read(raw))).toBe(wanted);
});

test("what a field writes in a link, it reads back", () => {
  const wholes = fc.array(fc.integer({ min: 1, max: 1200 }), { minLength: 1 });
  fc.assert(
    fc.property(wholes, (list) => {
      const set = [...new Set(list)].sort((a, b) => a - b);
      const points = list.map((whole) => String(whole % 3 ? whole : (600 - whole) / 8));
      expect(heaps.read(heaps.write(list.map(BigInt)))).toEqual(list.map(BigInt));
      expect(setField.read(setField.write(set))).toEqual(set);
      expect(realsField.read(realsField.write(points))).toEqual(points);
    }),
    { seed: 1500, numRuns: 500 },
  );
});

// At this length a parser that took quadratic time would not finish.
test.each([
  "9",
  "1.",
  ".",
  "111,",
  "1e",
  " ",
  "1 ",
  "1-",
  "1 - ",
  "(",
  ")",
  ",",
  '"',
  "９",
  "\u200b",
])("half a million of %j are refused with a short message", (piece) => {
  for (const start of ["", "(", "1"]) {
    const text = `${start}${piece.repeat(500_000)}x`;
    for (const field of [heaps, playField]) {
      const refusal = attempt<unknown>(() => field.read(text));
      expect(refusal).toBeInstanceOf(Refusal);
      expect((refusal as Refusal).message.length).toBeLessThan(200);
    }
  }
});

describe("other fields", () => {
  test.each(["misere", "misère", "MISÈRE", " Misere ", "mise\u0300re", "ｍｉｓｅｒｅ"])(
    "“%s” is misère play",
    (text) => {
      expect(playField.read(text)).toBe("misere");
    },
  );

  test("a bounded number includes its ends", () => {
    const read = (text: string) => attempt(() => wholeField(1, 9).read(text));
    expect(["1", "9", "0", "10"].map(read)).toMatchObject([
      1,
      9,
      { code: "tooSmall" },
      { code: "tooLarge" },
    ]);
  });

  test("a list may be empty, and may not pass its length", () => {
    const flags = listField(flagField, 2);
    expect(flags.read("")).toEqual([]);
    expect(flags.read(flags.write([true, false]))).toEqual([true, false]);
    expect(attempt(() => flags.read("1,1,1"))).toMatchObject({ code: "unreadable" });
  });
});

test.each<[unknown, string, string | undefined]>([
  [null, "notAQuery", undefined],
  [[1, 3], "notAQuery", undefined],
  [{ heaps: [1] }, "missing", "game"],
  [{ game: "constructor", heaps: [1] }, "notAChoice", "game"],
  [{ game: "nim" }, "missing", "heaps"],
  [{ game: "nim", heaps: [] }, "empty", "heaps"],
  [{ game: "nim", heaps: [1], play: "last" }, "notAChoice", "play"],
  [{ game: "nim", heaps: [1], max: 3 }, "unknownField", undefined],
  [{ game: "one-row", heaps: [1] }, "missing", "max"],
  [{ game: "one-row", heaps: [1], max: 0 }, "tooSmall", "max"],
])("the query %j is refused as %s, in field %s", (query, code, field) => {
  expect(attempt(() => solve(query))).toMatchObject({ code, field });
});
