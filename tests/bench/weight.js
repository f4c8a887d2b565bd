// What a lesson costs to load. The browser tests hold the budgets, and the benchmark reports them.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

export const PARTS = JSON.parse(
  readFileSync(new URL("../../content/contents.json", import.meta.url), "utf8"),
);

/** Lessons after the course carry more of the solver, and its worker. */
export function budgetKb(slug) {
  const { part } = PARTS.find(({ lessons }) => lessons.includes(slug));
  return { script: part === "course" ? 120 : 135, all: 400 };
}

/** Scrolls a screen at a time, letting each be painted, as a reader would. */
export function scrollToEnd(page) {
  return page.evaluate(async () => {
    for (let top = 0; top < document.documentElement.scrollHeight; top += innerHeight) {
      scrollTo({ top, behavior: "instant" });
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    }
    await document.fonts.ready;
  });
}

/** Waits for every figure to work, and for fonts that were held back to be asked for. */
export function untilHydrated(page) {
  return page.waitForFunction(
    () => !document.querySelector("[data-frame]:not([data-live]), [data-stand-ins]"),
  );
}

export function openFolds(page) {
  return page.evaluate(() => {
    for (const fold of document.querySelectorAll("[data-reveal], [data-deeper]")) fold.open = true;
  });
}

/**
 * Kilobytes sent, after gzip, for a lesson that is unfolded and scrolled to its end.
 * `page` must have an empty cache.
 * @returns {Promise<{ script: number, all: number }>}
 */
export async function weigh(page, path) {
  const requests = [];
  page.on("request", (request) => requests.push(request));
  await page.goto(path);
  await untilHydrated(page);
  await openFolds(page);
  await scrollToEnd(page);

  const weight = { script: 0, all: 0 };
  // Wait for each request in turn, and then for any that it led to.
  for (let counted = 0; counted < requests.length;) {
    const request = requests[counted++];
    // The browser reports no size for a worker's own script.
    const sent = (await request.sizes()).responseBodySize;
    const kB =
      (sent || gzipSync(await (await page.request.get(request.url())).body()).length) / 1000;
    weight.all += kB;
    if (/\.m?js$/.test(new URL(request.url()).pathname)) weight.script += kB;
    if (counted === requests.length) await page.waitForTimeout(500);
  }
  return weight;
}
