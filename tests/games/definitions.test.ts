import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import order from "@content/games.json";
import { RULESETS } from "@/solver/registry";
import { loadGame } from "@/games/load-game";
import { ROOT } from "../../scripts/run.js";
import { brokenTextIn } from "./broken-text";
import { playThrough } from "./play-through";

const IDS = RULESETS.map(({ id }) => id);

test("the games come in the released order, each from the folder that bears its id", () => {
  expect(IDS.slice(0, order.length)).toEqual(order);
  expect(IDS.toSorted()).toEqual(readdirSync(path.join(ROOT, "src/solver/games")).sort());
});

test.each(RULESETS)("$id has a definition, and words for a whole game", async ({ id, example }) => {
  expect((await loadGame(id)).rules.id).toBe(id);
  const english = await playThrough(id, { ...example }, "misere");
  expect(english.at(-1)).toMatch(/You win!|The computer wins\.|It is a draw\./);
  const pages = [...english, ...(await playThrough(id, { ...example }, "normal", "pt-br"))];
  expect(brokenTextIn(pages.join())).toBeUndefined();
});

test.each<[string, Record<string, string>, string[]]>([
  ["nim", { heaps: "101" }, ["The last stick wins.", "what you want to leave"]],
  ["cash", { heaps: "101", set: "50", cash: "60,70" }, ["has 60 coins", "took 50, leaving 51."]],
  ["octal", { heaps: "101", code: "0.4" }, ["To split a row", "splitting the rest into"]],
  ["weighted", { heaps: "101,0" }, [">heavy</label>", "You took 1 heavy, leaving"]],
  ["slow", { heaps: "101", k: "1" }, [">row 1</label>", "take 1 from row 1"]],
])("%s is played in numbers when it is too large to draw", async (id, fields, phrases) => {
  const opening = (await playThrough(id, fields)).slice(0, 2).join();
  for (const phrase of phrases) expect(opening).toContain(phrase);
});

/** A game's own folders, a lesson's, and the worksheet, whose topics are the games of the course. */
const MAY_NAME_GAMES =
  /^(?:games\/.*\/|lessons\/|solver\/(?:games|families|worksheet)\/)|\.generated\./;

const SHARED = readdirSync(path.join(ROOT, "src"), { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll(path.sep, "/"))
  .filter((file) => /\.(?:tsx?|js|astro)$/.test(file) && !MAY_NAME_GAMES.test(file));

function sharedCodeMatching(pattern: RegExp): string[] {
  return SHARED.flatMap((file) => {
    const code = readFileSync(path.join(ROOT, "src", file), "utf8").replace(/\/\*.*?\*\//gs, "");
    return (code.match(pattern) ?? []).map((found) => `${file}: ${found}`);
  });
}

test("shared code names no game", () => {
  expect(sharedCodeMatching(new RegExp(`["'\`](?:${IDS.join("|")})["'\`]`, "g"))).toEqual([]);
});

test("shared code imports no game but Nim, by which the others are measured", () => {
  const others = IDS.filter((id) => id !== "nim").join("|");
  expect(sharedCodeMatching(new RegExp(`games/(?:${others})[/"]`, "g"))).toEqual([]);
});

test("shared code forces no type", () => {
  expect(sharedCodeMatching(/as unknown as/g)).toEqual([]);
});
