import {
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
  type PlaywrightTestArgs,
  type PlaywrightTestOptions,
  type PlaywrightWorkerArgs,
  type PlaywrightWorkerOptions,
  type TestType,
  test as base,
  expect,
} from "@playwright/test";
import { Tab, Tabs } from "./tabs";
import { pictureFailure } from "./veil";

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true } as const;

/** Adds to `faults` each console error, page error and request that leaves the site's origin. */
export function watch(context: BrowserContext, site: string, faults: string[]): void {
  const { origin } = new URL(site);
  context.on("console", (message) => {
    if (message.type() !== "error") return;
    faults.push(`console error: ${message.text()} (${message.location().url})`);
  });
  context.on("weberror", (event) => faults.push(`page error: ${event.error().message}`));
  context.on("request", (request) => {
    const url = new URL(request.url());
    if (url.protocol !== "data:" && url.origin !== origin) faults.push(`foreign request: ${url}`);
  });
}

interface Fixtures {
  /** How many times faster than life the page's animations run. */
  animationSpeed: number;
  /** For a test that needs an empty cache, as a first visitor has. */
  firstVisit: boolean;
  faults: string[];
  /** A page on another device: it shares no storage or cache with `page`, and is watched too. */
  newVisitor: (options?: BrowserContextOptions) => Promise<Page>;
}

/** Playwright's own sum of the configuration and of `test.use`. */
const configured = base as TestType<
  PlaywrightTestArgs & PlaywrightTestOptions & { _combinedContextOptions: BrowserContextOptions },
  PlaywrightWorkerArgs & PlaywrightWorkerOptions
>;

/** Playwright's `test`, failing on any fault that `watch` sees. Every spec uses this one. */
export const test = configured.extend<Fixtures, { tabs: Tabs }>({
  animationSpeed: [50, { option: true }],
  firstVisit: [false, { option: true }],
  tabs: [({ browser }, use) => use(new Tabs(browser)), { scope: "worker" }],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here
  faults: async ({}, use) => {
    const faults: string[] = [];
    await use(faults);
    expect(faults, "errors and foreign requests").toEqual([]);
  },
  newVisitor: async (
    { browser, tabs, faults, firstVisit, animationSpeed, _combinedContextOptions: usual },
    use,
    info,
  ) => {
    const borrowed: Tab[] = [];
    await use(async (special) => {
      const options = { ...usual, ...special };
      const tab = await (firstVisit ? Tab.open(browser, options) : tabs.borrow(options));
      borrowed.push(tab);
      watch(tab.page.context(), usual.baseURL!, faults);
      tab.animationSpeed = animationSpeed;
      return tab.page;
    });
    for (const tab of borrowed) {
      const context = tab.page.context();
      for (const event of ["console", "weberror", "request"]) context.removeAllListeners(event);
      await pictureFailure(tab.page, info);
      if (info.status === info.expectedStatus) await tabs.giveBack(tab);
      else await context.close();
    }
  },
  page: async ({ newVisitor }, use) => use(await newVisitor()),
  context: ({ page }, use) => use(page.context()),
});
