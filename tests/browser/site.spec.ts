/**
 * What must hold on every page of the built site. A new page is covered without being named.
 * Loading a page and laying it out are most of the cost, so one visit serves every check.
 */
import type { JSHandle, Page } from "@playwright/test";
import { budgetKb, scrollToEnd } from "../bench/weight.js";
import { axeViolations, wordingViolations } from "./accessibility";
import { addressesIn, brokenAmong, canFollow } from "./addresses";
import {
  WHOLE_SITE,
  isEmbed,
  isLesson,
  isStandIn,
  languagePrefixOf,
  pagesIn,
  slugOf,
} from "./built-site";
import { expect } from "./fixture";
import { ask } from "./in-page";
import { countShown, coveredMoves, layoutFaults } from "./layout";
import { markupFaults, refusals, unreadableParts } from "./markup";
import { printFaults } from "./print";
import { unfold, visit } from "./reader";
import { expectNone, test } from "./sweep";
import { startWeighing } from "./weight";

// The teachers' pages take longest, and would come last, when the other workers have nothing to do.
const PAGES = pagesIn()
  .filter((path) => !isEmbed(path))
  .sort((a, b) => Number(b.startsWith("teach/")) - Number(a.startsWith("teach/")));
const LAPTOP = { width: 1280, height: 800 };

test.describe.configure({ timeout: 240_000 });

/** A language's stand-ins differ only in a title, so its first speaks for the rest. */
function repeatsStandIn(path: string): boolean {
  const isAlike = (other: string): boolean =>
    languagePrefixOf(other) === languagePrefixOf(path) && isStandIn(other);
  return isStandIn(path) && PAGES.find(isAlike) !== path;
}

interface Folds {
  /** Unfolding only adds to a page, except for the prompts that stand in for its answers. */
  showPrompts(): void;
  removePrompts(): void;
  refold(): void;
}

function rememberFolds(page: Page): Promise<JSHandle<Folds>> {
  return page.evaluateHandle(() => {
    const folds = [...document.querySelectorAll(":is([data-reveal], [data-deeper]):not([open])")];
    const prompts = folds
      .filter((fold) => fold.matches("[data-reveal]"))
      .map((fold) => {
        const prompt = fold.cloneNode() as Element;
        prompt.append(fold.querySelector("summary")!.cloneNode(true));
        return { fold, prompt };
      });
    return {
      showPrompts: () => prompts.forEach(({ fold, prompt }) => fold.before(prompt)),
      removePrompts: () => prompts.forEach(({ prompt }) => prompt.remove()),
      refold: () => folds.forEach((fold) => fold.removeAttribute("open")),
    };
  });
}

function checkBudgets(path: string, { script, all }: { script: number; all: number }): void {
  const budget = budgetKb(slugOf(path));
  // React alone is more than this, so less would mean that scripts went uncounted.
  expect.soft(script).toBeGreaterThan(40);
  expect.soft(script, "kB of gzipped JavaScript").toBeLessThanOrEqual(budget.script);
  expect.soft(all, "kB in all").toBeLessThanOrEqual(budget.all);
}

const triedQueries = new Set<string>();

/**
 * A link that carries numbers is broken if the page that it opens refuses them. A refusal counts
 * even in a part that is out of sight, so links that differ only in their fragment need one visit.
 */
async function checkQueries(page: Page, site: string, addresses: string[]): Promise<void> {
  for (const address of addresses.filter((candidate) => canFollow(site, candidate))) {
    const { pathname, search } = new URL(address);
    if (search === "" || triedQueries.has(pathname + search)) continue;
    triedQueries.add(pathname + search);
    await visit(page, address);
    expectNone(await refusals(page), address);
  }
}

if (WHOLE_SITE) {
  test("the pages that the book promises are among those checked", () => {
    const promised = ["./", "404.html", "lessons/", "lessons/sticks/", "play/", "play/nim/"];
    expect(PAGES).toEqual(expect.arrayContaining(promised));
  });

  test("an unknown address gets the 404 page", async ({ request }) => {
    const response = await request.get("lessons/no-such-lesson/");
    expect(response.status()).toBe(404);
    expect(await response.text()).toContain("Someone took the last page");
  });
}

for (const path of PAGES) {
  test(`page ${path}`, async ({ page, baseURL, scriptless }) => {
    const site = baseURL!;
    const isTranslation = languagePrefixOf(path) !== "" && !isStandIn(path);
    // The tab's last page may still be fetching its worker, which would count against this one.
    if (isLesson(path)) await page.goto("about:blank");
    const weight = isLesson(path) ? startWeighing(page, site) : undefined;
    await visit(page, path);
    expect(await countShown(page, "h1"), "visible h1").toBe(1);
    expectNone(await layoutFaults(page), "as it opens: layout");
    const folds = await rememberFolds(page);

    await unfold(page);
    // Some figures start their work, and fetch its scripts, only once they are seen.
    if (isLesson(path)) await scrollToEnd(page);
    const { faults, addresses } = await ask(page, { faults: markupFaults, addresses: addressesIn });
    expectNone(faults, "markup");
    expectNone(await brokenAmong(site, addresses), "links");
    if (repeatsStandIn(path)) return;

    expectNone(await layoutFaults(page), "on a phone, unfolded: layout");
    expectNone(await coveredMoves(page), "on a phone, unfolded: moves");
    await folds.evaluate(({ showPrompts }) => showPrompts());
    // Each change of theme restyles the whole page, so it stays dark until the laptop's turn.
    const axe = isTranslation ? wordingViolations(page) : axeViolations(page, "dark");
    expectNone(await axe, "on a phone, unfolded: axe");
    await folds.evaluate(({ removePrompts }) => removePrompts());

    await page.setViewportSize(LAPTOP);
    expectNone(await layoutFaults(page), "on a laptop, unfolded: layout");
    if (weight) checkBudgets(path, weight());
    // The rest does not depend on the words, and a translation has the tags of its English.
    if (isTranslation) return;

    if (weight) {
      await folds.evaluate(({ refold }) => refold());
      expectNone(await printFaults(page), "on paper");
      // Only what surrounds a lesson has other parts on a laptop.
      await page.evaluate(() => document.querySelector("[data-lesson]")!.remove());
      await page.emulateMedia({ media: "screen" });
    }
    expectNone(await axeViolations(page), "on a laptop: axe");

    await checkQueries(page, site, addresses);
    await scriptless.goto(path);
    expectNone(await unreadableParts(scriptless), "with scripts off");
  });
}
