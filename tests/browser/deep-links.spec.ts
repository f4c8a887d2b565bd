import { isLesson, pagesIn } from "./built-site";
import { PHONE, expect } from "./fixture";
import { LATE_MS } from "./late-site";
import { visit } from "./reader";
import { test } from "./sweep";

/** The last place of each kind has the most above it that could push it out of view. */
const KINDS = ["h2", "figure", "[data-theorem]", "[data-reveal] figure", "[data-deeper] figure"];

test.describe.configure({ timeout: 120_000 });

for (const path of pagesIn().filter(isLesson)) {
  test(`a link into ${path} lands on its target, though fonts and figures come late`, async ({
    slow: page,
    request,
  }) => {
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

    for (const id of new Set(ids)) {
      await visit(page, `${path}#${id}`);
      const earliest = await page.evaluate(async () => {
        await document.fonts.ready;
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
        const files = performance.getEntriesByType("resource") as PerformanceResourceTiming[];
        const late = files.filter(({ name }) => /\.(woff2|js)$/.test(name));
        return late.map(({ responseEnd }) => responseEnd).sort((a, b) => a - b)[0];
      });
      // The clocks of the server and the page may differ by a tick.
      expect(earliest, "the first font or script").toBeGreaterThan(LATE_MS - 20);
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
