/**
 * A worker's tabs, wiped and lent again. A new one costs a process, and fetches and compiles every
 * script and font afresh, which is more than most tests cost by themselves.
 */
import { isDeepStrictEqual } from "node:util";
import type { Browser, BrowserContextOptions, CDPSession, Page } from "@playwright/test";
import { veil } from "./veil";

/** One for each kind of device that the tests often ask for. */
const MOST_SPARE = 4;

/** What `page` may be told that no wiping undoes. */
function lastingCalls(page: Page): [object, string[]][] {
  const shared = ["addInitScript", "exposeBinding", "exposeFunction", "route"];
  return [
    [page, [...shared, "setDefaultTimeout", "setExtraHTTPHeaders"]],
    [page.context(), [...shared, "newCDPSession", "newPage", "setOffline"]],
    [page.clock, ["install", "pauseAt", "setFixedTime", "setSystemTime"]],
    [page.keyboard, ["down"]],
  ];
}

export class Tab {
  /** At a higher speed every animation still starts and ends, with fewer frames drawn between. */
  animationSpeed = 1;
  private spoiled = false;

  private constructor(
    readonly page: Page,
    readonly options: BrowserContextOptions,
    private readonly devTools: CDPSession,
  ) {
    page.on("domcontentloaded", () => {
      const playbackRate = this.animationSpeed;
      // The page may have gone already.
      devTools.send("Animation.setPlaybackRate", { playbackRate }).catch(() => undefined);
    });
    for (const [owner, names] of lastingCalls(page)) {
      for (const name of names) {
        const call = Reflect.get(owner, name) as (...args: unknown[]) => unknown;
        Reflect.set(owner, name, (...args: unknown[]) => {
          this.spoiled = true;
          return call.apply(owner, args);
        });
      }
    }
  }

  static async open(browser: Browser, options: BrowserContextOptions): Promise<Tab> {
    const context = await browser.newContext(options);
    await veil(context);
    const page = await context.newPage();
    return new Tab(page, options, await context.newCDPSession(page));
  }

  /** Makes it as new, but for its cache of files. False if that cannot be done. */
  async wipe(): Promise<boolean> {
    const { page, options, devTools } = this;
    const context = page.context();
    const alone = context.pages().length === 1 && context.serviceWorkers().length === 0;
    if (this.spoiled || !alone || !page.url().startsWith(options.baseURL!)) return false;

    for (const event of ["console", "dialog", "download", "pageerror", "request", "response"]) {
      page.removeAllListeners(event);
    }
    // A page may write as it is left. The blank one that it leaves for shares its storage.
    const { origin } = new URL(options.baseURL!);
    try {
      await devTools.send("Runtime.evaluate", { expression: "location.replace('about:blank')" });
      await page.waitForURL("about:blank", { timeout: 5000 });
    } catch {
      // It was on its way elsewhere.
      return false;
    }
    const { colorScheme, contrast, forcedColors, reducedMotion } = options;
    await Promise.all([
      devTools.send("Runtime.evaluate", { expression: "sessionStorage.clear(); name = ''" }),
      devTools.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" }),
      devTools.send("Page.resetNavigationHistory"),
      context.clearPermissions(),
      page.emulateMedia({ media: null, colorScheme, contrast, forcedColors, reducedMotion }),
      page.setViewportSize(options.viewport!),
      page.mouse.move(-1, -1),
      page.mouse.up(),
    ]);
    return true;
  }
}

export class Tabs {
  /** The last to be used comes first. */
  private readonly spare: Tab[] = [];

  constructor(private readonly browser: Browser) {}

  async borrow(options: BrowserContextOptions): Promise<Tab> {
    const at = this.spare.findIndex((tab) => isDeepStrictEqual(tab.options, options));
    return at < 0 ? Tab.open(this.browser, options) : this.spare.splice(at, 1)[0]!;
  }

  async giveBack(tab: Tab): Promise<void> {
    if (!(await tab.wipe())) return tab.page.context().close();
    this.spare.unshift(tab);
    for (const { page } of this.spare.splice(MOST_SPARE)) await page.context().close();
  }
}
