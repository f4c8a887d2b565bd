/** What must hold on every page of the built site. A new page is covered without being named. */
import type { JSHandle, Page } from "@playwright/test";
import { axeViolations, flattenFormulas } from "./accessibility";
import { addressesIn, brokenAmong, isOn } from "./addresses";
import { embedsByLesson, isEmbed, pagesIn } from "./built-site";
import { PHONE, expect } from "./fixture";
import { coveredMoves, layoutFaults } from "./layout";
import { duplicateIds, missingMetadata, policyFaults, refusals, unreadableParts } from "./markup";
import { unfold, visit } from "./reader";
import { test } from "./sweep";

const PAGES = pagesIn();
const LAPTOP = { width: 1280, height: 800 };

test.describe.configure({ timeout: 240_000 });

/** Soft, so that one run lists all of a page's faults. */
function expectNone(faults: readonly string[], about: string): void {
  expect.soft(faults, about).toEqual([]);
}

/** With no locator, which would put Playwright's own large script into each of some 500 pages. */
async function expectShown(page: Page, selector: string): Promise<void> {
  const shown = await page.evaluate(
    (all) =>
      [...document.querySelectorAll(all)].filter(
        (part) => part.checkVisibility({ visibilityProperty: true }) && part.clientHeight > 0,
      ).length,
    selector,
  );
  expect(shown, `visible ${selector} in ${page.url()}`).toBe(1);
}

async function checkLooks(page: Page, about: string): Promise<void> {
  expectNone(await layoutFaults(page), `${about}: layout`);
  expectNone(await axeViolations(page), `${about}: axe`);
}

/** Unfolding only adds to a page, except for the prompts that stand in for its answers. */
function keepPrompts(page: Page): Promise<JSHandle<() => void>> {
  return page.evaluateHandle(() => {
    const prompts = [...document.querySelectorAll("[data-reveal]:not([open])")].map((fold) => {
      const copy = fold.cloneNode() as Element;
      copy.append(fold.querySelector("summary")!.cloneNode(true));
      return () => fold.before(copy);
    });
    return () => prompts.forEach((putBack) => putBack());
  });
}

async function checkMarkup(page: Page, site: string, about: string): Promise<void> {
  expectNone(await duplicateIds(page), `${about}: ids`);
  expectNone(await policyFaults(page), `${about}: policy`);
  expectNone(await missingMetadata(page), `${about}: metadata`);
  expectNone(await brokenAmong(site, await addressesIn(page)), `${about}: links`);
}

async function checkWithoutScripts(scriptless: Page, path: string): Promise<void> {
  await scriptless.goto(path);
  expectNone(await unreadableParts(scriptless), `${path} with scripts off`);
}

/**
 * A link that carries numbers is broken if the page that it opens refuses them. A refusal counts
 * even in a part that is out of sight, so links that differ only in their fragment need one visit.
 */
async function checkQueries(page: Page, site: string, addresses: string[]): Promise<void> {
  const withQuery = addresses.filter(
    (address) => isOn(site, address) && new URL(address).search !== "",
  );
  const byQuery = new Map(withQuery.map((address) => [address.split("#")[0], address]));
  for (const address of byQuery.values()) {
    await visit(page, address);
    expectNone(await refusals(page), address);
  }
}

test("the pages that the book promises are among those checked", () => {
  const promised = ["./", "404.html", "lessons/", "lessons/sticks/", "play/", "play/nim/"];
  expect(PAGES).toEqual(expect.arrayContaining(promised));
});

test("an unknown address gets the 404 page", async ({ request }) => {
  const response = await request.get("lessons/no-such-lesson/");
  expect(response.status()).toBe(404);
  expect(await response.text()).toContain("Someone took the last page");
});

for (const path of PAGES.filter((candidate) => !isEmbed(candidate))) {
  test(`page ${path}`, async ({ page, baseURL, scriptless }) => {
    await visit(page, path);
    await expectShown(page, "h1");
    expectNone(await layoutFaults(page), "as it opens: layout");
    const prompts = await keepPrompts(page);

    await unfold(page);
    await checkMarkup(page, baseURL!, path);
    await page.setViewportSize(LAPTOP);
    expectNone(await layoutFaults(page), "on a laptop, unfolded: layout");
    await page.setViewportSize(PHONE.viewport);
    expectNone(await layoutFaults(page), "on a phone, unfolded: layout");
    expectNone(await coveredMoves(page), "on a phone, unfolded: moves");

    await prompts.evaluate((putBack) => putBack());
    await flattenFormulas(page);
    expectNone(await axeViolations(page), "on a phone, unfolded: axe");
    const addresses = await addressesIn(page);
    // Only what surrounds a lesson has other parts on a laptop.
    await page.evaluate(() => document.querySelector("[data-lesson]")?.remove());
    await page.setViewportSize(LAPTOP);
    expectNone(await axeViolations(page), "on a laptop: axe");
    await checkQueries(page, baseURL!, addresses);
    await checkWithoutScripts(scriptless, path);
  });
}

// An embed's figure has had the full check in its lesson, so one width and one state will do.
for (const [lesson, paths] of embedsByLesson(PAGES)) {
  test(`pages ${lesson}*`, async ({ page, baseURL, scriptless }) => {
    for (const path of paths) {
      await visit(page, path);
      await expectShown(page, "figure [data-frame][data-live]");
      await checkLooks(page, path);
      await checkMarkup(page, baseURL!, path);
      await checkWithoutScripts(scriptless, path);
    }
  });
}
