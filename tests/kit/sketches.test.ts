import { type ComponentType, createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import contents from "@content/contents.json";
import { RULESETS } from "@/solver/registry";
import { CarvingSketch } from "@/games/families/deleting/CarvingSketch";
import { GamePicture, SKETCHES } from "@/site/layout/GamePicture";

const EMBLEMS = import.meta.glob<ComponentType>("../../src/lessons/*/Emblem.tsx", {
  eager: true,
  import: "default",
});
const rulesOf = (game: string) => RULESETS.find(({ id }) => id === game);

test.each(contents.flatMap(({ lessons }) => lessons))("%s has a light emblem", (slug) => {
  const emblem = EMBLEMS[`../../src/lessons/${slug}/Emblem.tsx`]!;
  const markup = renderToStaticMarkup(createElement(emblem));
  expect(markup).toMatch(/^<svg [^>]*aria-hidden="true"/);
  expect(markup).not.toMatch(/NaN|undefined/);
  expect(markup.length).toBeLessThan(6000);
});

test("the emblems share a page without sharing an id", () => {
  const emblems = Object.entries(EMBLEMS).map(([key, emblem]) => createElement(emblem, { key }));
  const ids = renderToStaticMarkup(emblems).match(/ id="[^"]*"/g) ?? [];
  expect([...new Set(ids)]).toEqual(ids);
});

test("each sketch is of a real game, and unlike the others", () => {
  const games = [...SKETCHES.keys()];
  expect(games.filter((game) => !rulesOf(game))).toEqual([]);
  const pictures = games.map((game) => renderToStaticMarkup(createElement(GamePicture, { game })));
  expect(new Set(pictures).size).toBe(games.length);
});

const CARVINGS = [...SKETCHES].filter(([, { type }]) => type === CarvingSketch);

test.each(CARVINGS)("the move drawn for %s is legal", (game, { props }) => {
  const { heaps, move } = props as Parameters<typeof CarvingSketch>[0];
  expect(rulesOf(game)!.allows({ heaps }, move)).toBe(true);
});
