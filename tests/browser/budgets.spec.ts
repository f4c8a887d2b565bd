import { budgetKb, weigh } from "../bench/weight.js";
import { isLesson, pagesIn } from "./built-site";
import { expect, test } from "./fixture";

// Motion loads nothing, and only costs frames.
test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const path of pagesIn().filter(isLesson)) {
  test(`${path}, scrolled to its end, is within its budgets`, async ({ page }) => {
    const { script, all } = await weigh(page, path);
    const budget = budgetKb(path.split("/").at(-2));
    // React alone is more than this, so less would mean that scripts went uncounted.
    expect(script).toBeGreaterThan(40);
    expect.soft(script, "kB of gzipped JavaScript").toBeLessThanOrEqual(budget.script);
    expect.soft(all, "kB in all").toBeLessThanOrEqual(budget.all);
  });
}
