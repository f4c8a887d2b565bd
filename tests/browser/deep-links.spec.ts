import { isLesson, pagesIn } from "./built-site";
import { PHONE, expect, test } from "./fixture";
import { visit } from "./reader";

/** The last place of each kind has the most above it that could push it out of view. */
const KINDS = ["h2", "figure", "[data-theorem]", "[data-reveal] figure", "[data-deeper] figure"];
const LATE_MS = 250;

test.use(PHONE);
test.describe.configure({ timeout: 120_000 });

for (const path of pagesIn().filter(isLesson)) {
  test(`a cold link into ${path} lands on its target`, async ({ page, request }) => {
    const ids = await page.evaluate(
      ({ html, kinds }) => {
        const lesson = new DOMParser().parseFromString(html, "text/html");
        return kinds.flatMap(
          (kind) => [...lesson.querySelectorAll(`[data-lesson] ${kind}[id]`)].at(-1)?.id ?? [],
        );
      },
      { html: await (await request.get(path)).text(), kinds: KINDS },
    );
    expect(ids).not.toEqual([]);

    // Routing turns the cache off. Fonts and figures then arrive after the first jump.
    await page.route(/\.(woff2|js)$/, async (route) => {
      await new Promise((resolve) => setTimeout(resolve, LATE_MS));
      await route.continue();
    });
    for (const id of new Set(ids)) {
      await visit(page, `${path}#${id}`);
      await page.evaluate(async () => {
        await document.fonts.ready;
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      });
      const { shown, y, height } = await page.evaluate((name) => {
        const target = document.getElementById(name)!;
        const { y, height } = target.getBoundingClientRect();
        return { shown: target.checkVisibility({ visibilityProperty: true }), y, height };
      }, id);
      expect(shown && height > 0, `#${id} shows`).toBe(true);
      expect(y, `the top of #${id}`).toBeGreaterThanOrEqual(0);
      // Near the end of a page a target cannot reach the top, but its start must show.
      expect(y + Math.min(height, 200), `#${id}`).toBeLessThanOrEqual(PHONE.viewport.height);
    }
  });
}
