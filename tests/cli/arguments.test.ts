import { expect, test } from "vitest";
import { readArguments } from "@/cli/arguments";
import { help } from "@/cli/help";
import { nim } from "@/solver/games/nim/rules";
import { wholeField } from "@/solver/input/fields";
import { RULESETS } from "@/solver/registry";

test("any ruleset's fields become options, in the help too", () => {
  const fields = { ...nim.fields, toPlace: wholeField(0, 9) };
  const rulesets = [{ ...nim, id: "building", fields }];
  for (const option of ["--to-place", "--toPlace"]) {
    expect(readArguments(["solve", "building", "1", option, "4", "2"], rulesets)).toEqual({
      kind: "solve",
      query: { game: "building", heaps: "1 2", toPlace: "4" },
      json: false,
    });
  }
  expect(help(rulesets)).toContain("building HEAP... --to-place");
});

test("words after -- are never options", () => {
  expect(readArguments(["solve", "nim", "--", "--json"], RULESETS)).toMatchObject({
    query: { heaps: "--json" },
    json: false,
  });
});

test.each([
  ["-h", "help"],
  ["help", "help"],
  ["-v", "version"],
  ["solve --batch --json", "batch"],
])("%s asks for %s", (line, kind) => {
  expect(readArguments(line.split(" "), RULESETS)).toEqual({ kind });
});

test.each([
  ["nim 1 2", "“nim” is not a command"],
  ["solve", "Name a game: nim, one-row"],
  ["solve nim 1 -x", "“-x” is not an option"],
  ["solve nim 1 --play", "--play needs a value"],
  ["solve nim 1 --play --json", "--play needs a value"],
  ["solve nim 1 --json=no", "--json takes no value"],
  ["solve nim 1 --play normal --play misere", "“play” is given twice"],
  ["solve nim 1 --heaps 2", "“heaps” is given twice"],
  ["solve --batch queries.jsonl", "standard input"],
  ["solve --batch --play misere", "standard input"],
])("%s is turned down: %s", (line, message) => {
  expect(() => readArguments(line.split(" "), RULESETS)).toThrow(message);
});

test.each([
  ["slow --exact 3 4 --k 2", { heaps: "3 4", exact: "true", k: "2" }],
  ["slow 3 --exact False 4", { heaps: "3 4", exact: "False" }],
  ["slow 3 --exact=false", { heaps: "3", exact: "false" }],
  ["pass 3 --passLeft false", { heaps: "3", passLeft: "false" }],
  ["pass 3 --pass-left --json", { heaps: "3", passLeft: "true" }],
  ["maximum 5 --limit=-n+9", { heaps: "5", limit: "-n+9" }],
  ["nim -1-2 -2.5", { heaps: "-1-2 -2.5" }],
  ["surfaces --handles 2,3", { handles: "2,3" }],
  ["scoring-nim 5 --bonus -2.5", { heaps: "5", bonus: "-2.5" }],
  ["scoring-octal 5 --points -1,2", { heaps: "5", points: "-1,2" }],
])("solve %s gives the fields %j", (line, fields) => {
  const [game, ...rest] = line.split(" ");
  const request = readArguments(["solve", game, ...rest], RULESETS);
  expect("query" in request && request.query).toEqual({ game, ...fields });
});
