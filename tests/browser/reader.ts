/** What a reader does on any page. */
import { type Locator, type Page, expect } from "@playwright/test";
import contents from "@content/contents.json" with { type: "json" };

export const NOT_YET_LIVE = [
  "astro-island[ssr]",
  "[data-frame]:not([data-live])",
  ".input[data-input]:not(:has(input))",
  "[data-predict] [data-choice]:disabled",
].join(", ");

/** Waits until every figure, and every control in the prose, works. */
export async function untilLive(page: Page): Promise<void> {
  await page.waitForFunction((waiting) => document.querySelector(waiting) === null, NOT_YET_LIVE);
}

/** Loads a path such as `lessons/sticks/` afresh, and waits until the page works. */
export async function arrive(page: Page, path: string): Promise<void> {
  // A change of fragment alone would not load anything.
  const [address, fragment] = path.split("#");
  if (fragment !== undefined && page.url().split("#")[0]!.endsWith(address!)) {
    await page.goto("about:blank");
  }
  await page.goto(path === "" ? "./" : path);
  // Waiting in the page spares it Playwright's own large script, but cannot outlast a forwarding.
  await page
    .evaluate(async (waiting) => {
      while (document.querySelector(waiting)) {
        await new Promise((changed) => {
          const watcher = new MutationObserver(() => changed(watcher.disconnect()));
          watcher.observe(document, { subtree: true, childList: true, attributes: true });
        });
      }
    }, NOT_YET_LIVE)
    .catch(() => untilLive(page));
}

const COURSE = contents.find(({ part }) => part === "course")!.lessons;
const COURSE_LESSON = new RegExp(`(lessons/(?:${COURSE.join("|")})/)(\\?)?`);

/** The same, with a lesson of the course shown whole, so that a test can reach any of its figures. */
export function visit(page: Page, path: string): Promise<void> {
  const whole = path.replace(
    COURSE_LESSON,
    (_, lesson, query) => `${lesson}?read=all${query ? "&" : ""}`,
  );
  return arrive(page, path.includes("read=") ? path : whole);
}

/** Opens every Reveal and fold, and those that appear inside them. */
export async function unfold(page: Page): Promise<void> {
  await page.evaluate(async () => {
    for (;;) {
      const folds = document.querySelectorAll<HTMLDetailsElement>("main details:not([open])");
      const closed = [...folds].filter(({ name }) => !name);
      if (closed.length === 0) return;
      const toggled = closed.map(
        (fold) => new Promise((done) => fold.addEventListener("toggle", done, { once: true })),
      );
      for (const fold of closed) fold.open = true;
      await Promise.all(toggled);
      await new Promise(requestAnimationFrame);
    }
  });
}

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole("button", { name, exact: true });
}

/** Presses one of a figure's tools, such as Reset: in its footer, or else behind its corner button. */
export async function pressTool(figure: Locator, name: string): Promise<void> {
  if (!(await button(figure, name).isVisible())) await button(figure, "More").click();
  await button(figure, name).click();
}

/** One option of a switch, such as "Computer" in "Who starts". */
export function option(within: Page | Locator, group: string, name: string): Locator {
  return within
    .getByRole("radiogroup", { name: group, exact: true })
    .getByRole("radio", { name, exact: true });
}

/** Presses Tab until `target` has the focus. */
export async function tabTo(target: Locator, key: "Tab" | "Shift+Tab" = "Tab"): Promise<void> {
  const handle = await target.elementHandle();
  for (let presses = 0; presses < 400; presses++) {
    if (await handle!.evaluate((element) => element.contains(document.activeElement))) return;
    await target.page().keyboard.press(key);
  }
  throw new Error(`The Tab key never reaches ${target}`);
}

/** Puts `text` in a box by way of the clipboard, as from a spreadsheet. */
export async function paste(box: Locator, text: string): Promise<void> {
  await box.page().context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await box.selectText();
  await box.evaluate((_, copied) => navigator.clipboard.writeText(copied), text);
  await box.press("ControlOrMeta+V");
}

/** Uses the copy-link control of a section or a figure, and returns what it copied. */
export async function copyLink(page: Page, id: string): Promise<URL> {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText(""));
  const figure = page.locator(`figure[id="${id}"]`);
  if ((await figure.count()) > 0) await button(figure, "More").click();
  await page.locator(`[data-action="copy"][data-target="${id}"]`).click();
  const copied = (): Promise<string> => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).not.toBe("");
  return new URL(await copied());
}

export async function centreOf(target: Locator): Promise<{ x: number; y: number }> {
  await target.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Draws a real finger from the middle of `target`. The browser decides whether that scrolls. */
export async function swipe(target: Locator, by: { x?: number; y?: number }): Promise<void> {
  const STEPS = 12;
  const page = target.page();
  const from = await centreOf(target);
  const device = await page.context().newCDPSession(page);
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  for (let step = 1; step <= STEPS; step++) {
    const x = from.x + ((by.x ?? 0) * step) / STEPS;
    const y = from.y + ((by.y ?? 0) * step) / STEPS;
    await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y }] });
  }
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await device.detach();
}
