import { isLesson, pagesIn } from "./built-site";
import { expect, test } from "./fixture";
import { button, visit } from "./reader";

const RULE = "the losing sizes are exactly";

test("answers stay hidden past a deep link and a guess, from screen readers too, until asked for", async ({
  page,
}) => {
  await visit(page, "lessons/one-row/?spoilers=off#practice");
  await button(page.locator("#higher-limit"), "6").click();
  await expect(page.locator("#higher-limit")).not.toContainText("Right.");
  expect(await page.locator("main").ariaSnapshot()).not.toContain(RULE);

  const cover = page.locator("[data-after=any-limit]:has(#any) > summary");
  await expect(cover).toHaveText("An answer is hidden here. Show it");
  await cover.click();
  expect(await page.locator("#any").ariaSnapshot()).not.toMatch(/losing|winning/);

  await button(page.locator("#any"), "Show it").click();
  expect(await page.locator("#any").ariaSnapshot()).toContain("losing");
  await page.locator("#one-row-rule summary").click();
  await expect(page.getByText(RULE)).toBeVisible();
});

test.describe("nothing is shown first and hidden later, even if no script file arrives", () => {
  test.use({ firstVisit: true });

  const lessons = pagesIn().filter(isLesson);
  const folderOf = (path: string): string => path.replace(/[^/]+\/$/, "");
  for (const folder of new Set(lessons.map(folderOf))) {
    test(`in ${folder}`, async ({ page }) => {
      // Playwright's own routing would turn the cache off, and fetch the fonts for every lesson.
      const network = await page.context().newCDPSession(page);
      const responseHeaders = [{ name: "Content-Type", value: "text/javascript" }];
      let emptied = 0;
      network.on("Fetch.requestPaused", ({ requestId }) => {
        emptied++;
        const empty = { requestId, responseCode: 200, responseHeaders, body: "" };
        // The page that asked may have gone.
        network.send("Fetch.fulfillRequest", empty).catch(() => undefined);
      });
      await network.send("Fetch.enable", { patterns: [{ urlPattern: "*.js" }] });
      await page.addInitScript(() => {
        const watch = () => {
          if (document.querySelector("[data-reveal][open]"))
            document.title = "An answer was painted";
          requestAnimationFrame(watch);
        };
        requestAnimationFrame(watch);
        // Islands cannot start from empty files.
        customElements.define("astro-island", class extends HTMLElement {});
      });
      for (const path of lessons.filter((lesson) => folderOf(lesson) === folder)) {
        await page.goto(`${path}?spoilers=off`);
        const { title, shown } = await page.evaluate(() => ({
          title: document.title,
          shown: [...document.querySelectorAll("[data-covered] [data-stage], [data-theorem] .flow")]
            .filter((answer) => answer.checkVisibility({ visibilityProperty: true }))
            .map((answer) => answer.textContent),
        }));
        expect(title, path).not.toBe("An answer was painted");
        expect(shown, path).toEqual([]);
      }
      expect(emptied).toBeGreaterThan(0);
    });
  }
});

test("the mode follows the reader about the site, until they turn it off", async ({ page }) => {
  await visit(page, "lessons/sticks/?spoilers=off");
  await page.locator("a[rel=next]").click();
  await expect(page).toHaveURL(/one-row\/\?spoilers=off$/);
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await page.getByRole("link", { name: /^Nim Any rows/ }).click();
  await expect(page).toHaveURL(/play\/nim\/\?spoilers=off$/);
  await page.getByRole("link", { name: "Turn it off" }).click();
  await expect(page).toHaveURL(/play\/nim\/$/);
  await expect(page.getByText("Discover mode.")).toBeHidden();
});

test("an embed that gives an answer is covered", async ({ page }) => {
  await visit(page, "embed/one-row/fold/?spoilers=off");
  await expect(page.locator("[data-stage]")).toBeHidden();
  await button(page, "Show it").click();
  await expect(page.locator("[data-stage]")).toBeVisible();
});
