/** Teachers keep links and printed keys. If one of these fails, mend the code and not the values. */
import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { LINK_VERSION } from "@/state/query-string";
import { ORDER_FIELDS } from "@/solver/worksheet/order";
import { LEVELS, type Question } from "@/solver/worksheet/question";
import { GENERATOR_VERSION, TOPICS, sheetsOn } from "@/solver/worksheet/sheet";

function printed(question: Question): string {
  switch (question.kind) {
    case "line":
      return `take up to ${question.rules.max}: ${question.outcomes.join("")}`;
    case "slip":
      return question.positions.map(({ heaps }) => heaps.join()).join(" > ");
    case "map":
      return question.places.map(({ next }) => next.join() || "end").join(" | ");
    case "ladder":
      return question.rungs.map(({ heaps }) => heaps.join()).join(" | ");
    case "mex":
      return `take ${question.set.join()}: ${question.values.join("")}`;
    default:
      return question.cases.map(({ heaps }) => heaps.join()).join(" | ");
  }
}

test("the v of a copied link names this generator", () => {
  expect([GENERATOR_VERSION, LINK_VERSION]).toEqual([1, 1]);
});

test("a link with no fields gives the same two sheets", () => {
  const { topics, level, seed, variants } = ORDER_FIELDS;
  expect([topics.initial, level.initial, seed.initial, variants.initial]).toEqual([
    ["one-row"],
    "medium",
    36,
    2,
  ]);
  expect(sheetsOn("one-row", "medium", 36, 2).map((sheet) => sheet.map(printed))).toEqual([
    [
      "take up to 4: PNNNNPNNNNPNNNNPNNNN",
      "19 | 16 | 17",
      "17 > 16 > 15 > 11 > 9 > 5 > 1 > 0",
      "31 | 48 | 52",
    ],
    [
      "take up to 5: PNNNNNPNNNNNPNNNNNPN",
      "17 | 20 | 19",
      "21 > 19 > 18 > 14 > 13 > 11 > 7 > 2 > 1 > 0",
      "27 | 46 | 57",
    ],
  ]);
});

test("seed 2026 gives the same hard sheet on every topic", () => {
  const sheets = TOPICS.map((topic) => [
    topic,
    sheetsOn(topic, "hard", 2026, 1).flat().map(printed),
  ]);
  expect(Object.fromEntries(sheets)).toMatchObject({
    "one-row": [
      "take up to 6: PNNNNNNPNNNNNNPNNNNN",
      "19 | 22 | 18",
      "24 > 20 > 15 > 11 > 8 > 5 > 1 > 0",
      "103 | 187 | 70",
    ],
    "winning-and-losing": [
      "1,2,4 | 2,3,4,6 | 5 | 4,6,8 | 5,6,9 | 7,10 | 8,9 | 10,12 | 9,11 | 10,11,12 | 12 | 12 | end",
      "1 | 2 | 1,1 | 3 | 1,2 | 4 | 1,3 | 2,2 | 5 | 1,4 | 2,3 | 1,5 | 2,4 | 2,5",
    ],
    "two-rows": [
      "2,6 | 7,7 | 4,1",
      "5,7,2,7 | 7,5,5,7 | 1,8,6,1",
      "8,1,3,19,19,1,3 | 26,23,12,12,5,23,5 | 29,8,8,20,22,22,29",
    ],
    "nim-sum": [
      "11,14,17,28 | 2,7,12,29",
      "4,6,9 | 3,4,8 | 3,9,10",
      "14,28,30 | 10,24,28 | 16,23,28",
    ],
    misere: [
      "1,1,2,5,7 | 1,1,1,1,1 | 1,1,6 | 1,1,1,1 | 1,1,3,4,9",
      "1,7,8,9 | 1,1,2 | 1,1,1,6",
      "6,7,10 > 6,7,1 > 6,4,1 > 5,4,1 > 3,4,1 > 3,1,1 > 1,1,1 > 0,1,1 > 0,0,1 > 0,0,0",
    ],
    grundy: ["take 3,4,8: 0001112023130001", "take 1,4,5: 0101232301012323", "15,5 | 6,13 | 7,10"],
  });
});

test("every level and variant of five seeds is unchanged, keys included", () => {
  const digests = TOPICS.map((topic) => {
    const sheets = LEVELS.flatMap((level) =>
      [0, 1, 2, 2026, 999_999_999].map((seed) => sheetsOn(topic, level, seed, 4)),
    );
    return [topic, createHash("sha256").update(JSON.stringify(sheets)).digest("hex").slice(0, 16)];
  });
  expect(Object.fromEntries(digests)).toMatchObject({
    "one-row": "52cf6316148aa6ad",
    "winning-and-losing": "10714a2ab47b2ff2",
    "two-rows": "0ec6a4ef049e4701",
    "nim-sum": "2329d53da791446a",
    misere: "3dd3d9a73cf625c0",
    grundy: "51866f9dba63e624",
  });
});
