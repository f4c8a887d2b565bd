import type { Request } from "@playwright/test";
import { expect, test } from "./fixture";
import { visit } from "./reader";

test.use({ firstVisit: true });

test("the Lab opens within its budget, with no worker started", async ({ page }) => {
  const scripts: Request[] = [];
  page.on("request", (request) => request.url().endsWith(".js") && scripts.push(request));
  await visit(page, "lab/");
  await page.waitForLoadState("networkidle");
  const sizes = await Promise.all(scripts.map((request) => request.sizes()));
  const kB = sizes.reduce((sum, { responseBodySize }) => sum + responseBodySize / 1000, 0);
  // React alone is more than this, so less would mean that scripts went uncounted.
  expect(kB).toBeGreaterThan(40);
  expect(kB, "kB of gzipped JavaScript").toBeLessThanOrEqual(150);
  expect(page.workers()).toEqual([]);
});
