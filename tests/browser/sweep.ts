/**
 * `test` for checks that go through the whole book. A worker keeps its tabs for all of them, as a
 * reader would, so the shared scripts are fetched and compiled once and not for every page.
 */
import {
  type Browser,
  type BrowserContext,
  type Page,
  test as base,
  expect,
} from "@playwright/test";
import { tabWithAxe } from "./accessibility";
import { PHONE, watch } from "./fixture";
import { serveLate } from "./late-site";
import { pictureFailure } from "./veil";

/** Soft, so that one run lists all of a page's faults. */
export function expectNone(faults: readonly string[], about: string): void {
  // Each `expect` is a step that the runner records, and a sweep would make thousands.
  if (faults.length > 0) expect.soft(faults, about).toEqual([]);
}

interface Tab {
  readonly page: Page;
  readonly faults: string[];
}

async function open(
  browser: Browser,
  baseURL: string,
  { javaScriptEnabled = true, newTab = (context: BrowserContext) => context.newPage() } = {},
): Promise<Tab> {
  const context = await browser.newContext({ ...PHONE, baseURL, javaScriptEnabled });
  const faults: string[] = [];
  watch(context, baseURL, faults);
  return { page: await newTab(context), faults };
}

/** Lends a tab to one test, which fails on any fault that the tab sees meanwhile. */
async function lend({ page, faults }: Tab, use: (page: Page) => Promise<void>): Promise<void> {
  await use(page);
  await pictureFailure(page, base.info());
  if (page.url() !== "about:blank") {
    await page.evaluate(() => {
      localStorage.clear();
      // Or it would be laid out again, for nothing, as the next test sets the screen.
      document.documentElement.style.display = "none";
    });
  }
  expect(faults.splice(0), "errors and foreign requests").toEqual([]);
}

interface Pages {
  scriptless: Page;
  /** A page whose fonts and scripts arrive late. */
  slow: Page;
}

export const test = base.extend<Pages, Record<"tab" | "scriptlessTab" | "slowTab", Tab>>({
  tab: [
    async ({ browser }, use, { project }) => {
      await use(await open(browser, project.use.baseURL!, { newTab: tabWithAxe }));
    },
    { scope: "worker" },
  ],
  scriptlessTab: [
    async ({ browser }, use, { project }) => {
      const tab = await open(browser, project.use.baseURL!, { javaScriptEnabled: false });
      // Even with scripts off, the browser would fetch and compile those that a page preloads.
      const network = await tab.page.context().newCDPSession(tab.page);
      await network.send("Network.enable");
      await network.send("Network.setBlockedURLs", { urls: ["*.js"] });
      await use(tab);
    },
    { scope: "worker" },
  ],
  slowTab: [
    async ({ browser }, use, { project }) => {
      const { url, close } = await serveLate(new URL(project.use.baseURL!).pathname);
      await use(await open(browser, url));
      close();
    },
    { scope: "worker" },
  ],
  page: async ({ tab }, use) => {
    await tab.page.setViewportSize(PHONE.viewport);
    await tab.page.emulateMedia({ media: "screen", colorScheme: "light", reducedMotion: "reduce" });
    await lend(tab, use);
  },
  scriptless: ({ scriptlessTab }, use) => lend(scriptlessTab, use),
  slow: ({ slowTab }, use) => lend(slowTab, use),
});
