import type { BrowserContextOptions, Page } from "@playwright/test";
import { expect, test } from "./fixture";
import { arrive } from "./reader";
import { Tabs } from "./tabs";

const DESK: BrowserContextOptions = { viewport: { width: 800, height: 600 }, colorScheme: "light" };

function traces(page: Page): Promise<object> {
  return page.evaluate(async () => ({
    stored: [{ ...localStorage }, { ...sessionStorage }, document.cookie, await caches.keys()],
    history: history.length,
    width: innerWidth,
    media: ["print", "(prefers-color-scheme: dark)"].map((query) => matchMedia(query).matches),
    clipboard: (await navigator.permissions.query({ name: "clipboard-read" as PermissionName }))
      .state,
  }));
}

test("a tab that is lent again bears no trace of its last test", async ({ browser, baseURL }) => {
  const tabs = new Tabs(browser);
  const tab = await tabs.borrow({ ...DESK, baseURL });
  const { page } = tab;
  await arrive(page, "offline/");
  const asNew = await traces(page);

  await page.context().grantPermissions(["clipboard-read"]);
  await page.setViewportSize({ width: 400, height: 400 });
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await page.evaluate(async () => {
    history.pushState(null, "", "#further");
    document.cookie = "left=over";
    await caches.open("left");
    addEventListener("pagehide", () => (localStorage.left = sessionStorage.left = "over"));
  });
  await tabs.giveBack(tab);

  expect(await tabs.borrow({ ...DESK, baseURL })).toBe(tab);
  await arrive(page, "offline/");
  expect(await traces(page)).toEqual(asNew);

  await page.clock.install();
  await tabs.giveBack(tab);
  expect(page.isClosed(), "a tab with a false clock is closed").toBe(true);
});
