/**
 * `test` for checks that go through the whole book. A worker keeps two tabs for all of them, as a
 * reader would, so the shared scripts are fetched and compiled once and not for every page.
 */
import { type Page, test as base, expect } from "@playwright/test";
import { keepAxe } from "./accessibility";
import { PHONE, watch } from "./fixture";

interface Tabs {
  readonly scripted: Page;
  readonly scriptless: Page;
  readonly faults: string[];
}

export const test = base.extend<{ scriptless: Page }, { tabs: Tabs }>({
  tabs: [
    async ({ browser }, use, { project }) => {
      const { baseURL } = project.use;
      const faults: string[] = [];
      const open = async (javaScriptEnabled: boolean): Promise<Page> => {
        const page = await browser.newPage({ ...PHONE, baseURL, javaScriptEnabled });
        watch(page.context(), baseURL!, faults);
        return page;
      };
      const [scripted, scriptless] = [await open(true), await open(false)];
      await keepAxe(scripted);
      // Even with scripts off, the browser would fetch and compile those that a page preloads.
      const network = await scriptless.context().newCDPSession(scriptless);
      await network.send("Network.enable");
      await network.send("Network.setBlockedURLs", { urls: ["*.js"] });
      await use({ scripted, scriptless, faults });
    },
    { scope: "worker" },
  ],
  page: async ({ tabs: { scripted: page, faults } }, use) => {
    await page.setViewportSize(PHONE.viewport);
    await page.emulateMedia({ media: "screen", colorScheme: "light", reducedMotion: "reduce" });
    await use(page);
    if (page.url() !== "about:blank") await page.evaluate(() => localStorage.clear());
    expect(faults.splice(0), "errors and foreign requests").toEqual([]);
  },
  scriptless: ({ tabs }, use) => use(tabs.scriptless),
});
