/** The two ways to read a lesson, and what the device remembers of them. */
import type { Page } from "@playwright/test";
import { axeViolations } from "./accessibility";
import { bestIn, playToEnd, status, stick } from "./board";
import { PHONE, expect, test } from "./fixture";
import { arrive, button } from "./reader";

const KEY = "last-stick:progress";
const frontier = (page: Page) => page.locator("[data-frontier]");
const showMe = (page: Page) => button(frontier(page), "Show me").click();

test("the page ends at one frontier, which a lost match, a wrong answer and Show me all move on", async ({
  newVisitor,
}) => {
  const page = await newVisitor(PHONE);
  await arrive(page, "lessons/sticks/?challenge.moves=4-7,3-3,2-3,3-2");
  await expect(frontier(page)).toContainText("Step 1 of");
  await expect(frontier(page)).toContainText("Play one game to its end.");
  await expect(page.locator("h2:visible, a[rel=next]:visible")).toHaveText([/The rules/]);
  expect(await axeViolations(page)).toEqual([]);

  await stick(page.locator("#challenge"), 1, 1).press("Enter");
  await expect(page.locator("#bet-loses")).toBeVisible();
  await expect(frontier(page)).toContainText("Place your bet");
  await expect(page.locator("#bet-wins")).toBeHidden();

  await arrive(page, "lessons/sticks/#singles");
  await expect(page.locator("#small-match")).toBeHidden();
  await stick(page.locator("#singles"), 1, 1).press("Enter");
  await expect(page.locator("#small-match")).toBeVisible();
  await showMe(page);
  const match = page.locator("#small-match");
  await expect(status(match)).toContainText("You win!", { timeout: 15_000 });
  // A win that was played for the reader is not theirs, even after a reload.
  await expect(page).toHaveURL(/small-match\.helped=/);
  await page.reload();
  await match.scrollIntoViewIfNeeded();
  await expect(status(match)).toContainText("You win!");
  await expect(match.locator("[data-ticked]")).toHaveCount(0);
});

test("an answer that was shown is still marked after a reload", async ({ page }) => {
  await arrive(page, "lessons/one-row/#higher-limit");
  const question = page.locator("#higher-limit");
  await showMe(page);
  await arrive(page, "lessons/one-row/");
  await expect(question.getByRole("button", { pressed: true })).toHaveText("6");
  await expect(question.getByRole("status")).toHaveText("That is the answer.");
});

test("steps and guesses come back tomorrow, and the home page leads to the very step", async ({
  page,
}) => {
  await arrive(page, "lessons/one-row/#higher-limit");
  const question = page.locator("#higher-limit");
  await expect(question.getByText("Only")).toBeHidden();
  await button(question, "7").click();
  await expect(question).toHaveAttribute("data-verdict", "wrong");
  await expect(question.getByText("Only")).toBeVisible();
  const step = await frontier(page).innerText();

  await arrive(page, "");
  await expect(page.getByRole("link", { name: "Start the course" })).toBeHidden();
  await expect(page.locator("[data-progress-of=one-row]")).toHaveText("Begun");
  await page.getByRole("link", { name: "Continue: One row" }).click();
  await expect(frontier(page)).toHaveText(step, { useInnerText: true });
  await expect(page.locator("#limits")).toBeInViewport();
  await expect(question.getByRole("button", { pressed: true })).toHaveText("7");
});

test("a phone's home page opens with three ways on, and Continue reaches a later part", async ({
  newVisitor,
}) => {
  const page = await newVisitor(PHONE);
  await page.addInitScript(
    (key) => localStorage.setItem(key, '{"version":2,"lesson":"pass"}'),
    KEY,
  );
  await arrive(page, "");
  for (const name of [/^Continue/, /^Practise/, /^Challenge/]) {
    await expect(page.locator("main").getByRole("link", { name })).toBeInViewport({ ratio: 1 });
  }
  await expect(page.locator("[data-continue]")).toHaveAttribute("href", /pass\/#continue$/);
  await expect(page.locator("main li a:visible").last()).toHaveText(/^\s*\d+ more lessons\s*$/);
});

test("the whole page has no holes, the switch is remembered, and an address overrules it once", async ({
  page,
}) => {
  await arrive(page, "lessons/two-rows/");
  await button(frontier(page), "Show the whole lesson").press("Enter");
  await expect(frontier(page)).toHaveCount(0);
  await expect(page.locator("[data-step] :focus")).toHaveCount(1);
  await expect(page.getByText("Every lesson now opens whole.")).toBeInViewport();
  const closed = "[data-step]:not([open]), [data-reveal]:not([open], [data-predict] *)";
  await expect(page.locator(closed)).toHaveCount(0);

  await arrive(page, "lessons/nim-sum/?read=steps");
  await expect(frontier(page)).toBeVisible();
  await arrive(page, "lessons/nim-sum/");
  await expect(page.locator("#final-match")).toBeVisible();
  await button(page, "Step by step").click();
  await expect(page.locator("#final-match")).toBeHidden();
});

test("Show me plays a puzzle's winning move, finishes a colouring and a fold, and wins from the right seat", async ({
  page,
}) => {
  await arrive(page, "lessons/one-row/#six");
  await showMe(page);
  await expect(page).toHaveURL(/six\.moves=1-1/);
  await showMe(page);
  await expect(page).toHaveURL(/colour\.done=/);
  await showMe(page);
  await expect(page).toHaveURL(/fold\.width=4/);
  await showMe(page);
  await expect(page).toHaveURL(/replies\.first=computer/);
  await showMe(page);
  await expect(page.locator("#higher-limit [aria-pressed=true]")).toHaveText("6");
});

test("a later lesson opens whole, and scrolling past it is not reading it", async ({ page }) => {
  await arrive(page, "lessons/pass/");
  await expect(frontier(page)).toHaveCount(0);
  await page.locator("[data-lesson-end]").scrollIntoViewIfNeeded();
  await page.getByRole("link", { name: "Lessons", exact: true }).first().click();
  await expect(page.locator("[data-progress-summary]")).toHaveText("Nothing is saved.");
});

test("the outline and the browser's Find open the way, and paper gets everything", async ({
  page,
}) => {
  await arrive(page, "lessons/one-row/");
  await page.locator(".side [data-toc] a[href='#fold-the-numbers']").click();
  await expect(page.locator("#fold-the-numbers")).toBeInViewport();
  await expect(page.locator("#answer-every-move")).toBeHidden();

  // A text fragment is matched, and its folds opened, as Find does it.
  await page.goto("lessons/two-rows/#:~:text=There%20are%20only%20six%20ways");
  await expect(page.getByText("There are only six ways")).toBeVisible();
  await expect(page.locator("#paint")).toBeVisible();
  await expect(page.locator("#last-match")).toBeHidden();

  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator("#last-match")).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect(page.locator("#last-match")).toBeHidden();
});

test("the first frontier is in place before any script file arrives", async ({ page }) => {
  await page.route("**/*.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "" }),
  );
  await page.addInitScript((key) => {
    customElements.define("astro-island", class extends HTMLElement {});
    localStorage.setItem(key, '{"version":1,"solved":["sticks#last-row"]}');
  }, KEY);
  await page.goto("lessons/sticks/");
  await expect(page.locator("#singles")).toBeVisible();
  await expect(page.locator("#small-match")).toBeHidden();
  await expect(frontier(page)).toBeVisible();
});

test.describe("in Discover mode", () => {
  for (const [path, id] of [
    ["one-row/?P=30&n=4&spoilers=off", "any"],
    ["two-rows/?spoilers=off", "run-the-proof"],
    ["nim-sum/?spoilers=off", "calculator"],
  ]) {
    test(`a link to ${id} lands on its cover`, async ({ page }) => {
      await arrive(page, `lessons/${path}#${id}`);
      await expect(page.locator("[data-reveal] > .flow:visible")).toHaveCount(0);
      const cover = page.locator(`[data-reveal]:has(#${id}) > summary`).first();
      await expect(cover).toBeInViewport();
      await cover.click();
      await expect(page.locator(`#${id}`)).toBeVisible();
    });
  }
});

test("a settled bet stays settled, and winning the last match is recorded", async ({ page }) => {
  await arrive(page, "lessons/sticks/#bet-loses");
  await button(page.locator("#bet-loses"), "The first player").click();
  await arrive(page, "lessons/misere/?last-match.first=computer#last-match");
  await playToEnd(page.locator("#last-match"), bestIn("misere"));
  await page.locator("[data-bet=bet-loses]").scrollIntoViewIfNeeded();
  await expect
    .poll(() => page.evaluate((key) => JSON.parse(localStorage.getItem(key)!), KEY))
    .toMatchObject({ solved: ["misere#last-match"], settled: ["bet-loses"] });

  await arrive(page, "lessons/sticks/#bet-loses");
  await button(page.locator("#bet-loses"), "The second player").click({ force: true });
  await expect(page.locator("#bet-loses")).toContainText("This bet is settled.");
  await expect(page.locator("#bet-loses [aria-pressed=true]")).toHaveText("The first player");
});
