import type { Page } from "@playwright/test";
import { isLesson, languagePrefixOf, pagesIn, sourceOf } from "./built-site";
import { PHONE, expect } from "./fixture";
import { ask } from "./in-page";
import { LATE_MS } from "./late-site";
import { arrive } from "./reader";
import { test } from "./sweep";

/**
 * One script holds every target in view. So these lessons, which have all the kinds between them,
 * are loaded afresh for each. The others are loaded for one, and reach the rest as a link would.
 */
const LOADED_FOR_EACH = ["lessons/one-row/", "lessons/cash/"];

test.describe.configure({ timeout: 120_000 });

/**
 * The ids of the last place of each kind, which has the most above it that could push it out of
 * view. They run from the foot of the page upwards.
 */
function targetsIn(document: Document): string[] {
  const kinds = ["h2", "figure", "[data-theorem]", "[data-reveal] figure", "[data-deeper] figure"];
  const all = (kind: string) => [...document.querySelectorAll(`[data-lesson] ${kind}[id]`)];
  const last = kinds.map((kind) => all(kind).at(-1));
  return all("")
    .flatMap((place) => (last.includes(place) ? place.id : []))
    .reverse();
}

async function loadLate(page: Page, address: string): Promise<void> {
  await arrive(page, address);
  const earliest = await page.evaluate(async () => {
    await document.fonts.ready;
    const files = performance.getEntriesByType("resource") as PerformanceResourceTiming[];
    const late = files.filter(({ name }) => /\.(woff2|js)$/.test(name));
    return late.map(({ responseEnd }) => responseEnd).sort((a, b) => a - b)[0];
  });
  // The clocks of the server and the page may differ by a tick.
  expect(earliest, "the first font or script").toBeGreaterThan(LATE_MS - 20);
}

/** What the last link opened is closed first, so this one must open its own way. */
function follow(page: Page, id: string): Promise<void> {
  return page.evaluate(async (name) => {
    for (const fold of document.querySelectorAll("[data-step], [data-waits], [data-deeper]")) {
      fold.removeAttribute("open");
    }
    const arrived = new Promise((done) => addEventListener("hashchange", done, { once: true }));
    location.hash = name;
    await arrived;
  }, id);
}

async function expectInView(page: Page, id: string): Promise<void> {
  const { shown, y, height } = await page.evaluate(async (name) => {
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    const target = document.getElementById(name)!;
    const { y, height } = target.getBoundingClientRect();
    return { shown: target.checkVisibility({ visibilityProperty: true }), y, height };
  }, id);
  expect(shown && height > 0, `#${id} shows`).toBe(true);
  expect(y, `the top of #${id}`).toBeGreaterThanOrEqual(0);
  // Near the end of a page a target cannot reach the top, but its start must show.
  expect(y + Math.min(height, 200), `#${id}`).toBeLessThanOrEqual(PHONE.viewport.height);
}

/** A translation has the places of its English, so the first of each language speaks for the rest. */
const LESSONS = pagesIn()
  .filter(isLesson)
  .filter((path, _, all) => {
    const prefix = languagePrefixOf(path);
    return prefix === "" || all.find((other) => other.startsWith(prefix)) === path;
  });

for (const path of LESSONS) {
  test(`a link into ${path} lands on its target, though fonts and figures come late`, async ({
    slow: page,
    baseURL,
  }) => {
    const { ids } = await ask(page, { ids: targetsIn }, sourceOf(baseURL!, path));
    expect(ids).not.toEqual([]);
    for (const id of ids) {
      const afresh = id === ids[0] || LOADED_FOR_EACH.includes(path);
      await (afresh ? loadLate(page, `${path}#${id}`) : follow(page, id));
      await expectInView(page, id);
    }
  });
}
