/** The whole-site checks would pass in silence if they broke, so each is shown a fault. */
import { COLOUR_RULES, auditQuickly, axeViolations, runAxe } from "./accessibility";
import { brokenAmong } from "./addresses";
import { PHONE, expect, test } from "./fixture";
import { coveredMoves, layoutFaults } from "./layout";
import { duplicateIds, missingMetadata, policyFaults, refusals, unreadableParts } from "./markup";
import { AXE, STOCK_AXE } from "./quick-axe";
import { visit } from "./reader";

declare const axe: { run(...args: unknown[]): Promise<unknown> };

test.use(PHONE);

const containing = (...texts: string[]): unknown[] =>
  texts.map((text) => expect.stringContaining(text));

test("the layout checks find their faults", async ({ page }) => {
  await page.setContent(`<!doctype html><main>
    <p style="width: 400px">wide</p>
    <figure><svg viewBox="0 0 200 40" width="100"><text y="20" font-size="16">a</text></svg></figure>
    <figure><p style="font-size: 20px; scale: 0.5">b</p></figure>
    <span class="katex"><span class="katex-html">mute</span></span>
    <p style="width: 9px; overflow: hidden">
      <span class="katex"><math></math><span class="katex-html">long</span></span>
    </p>
    <button data-action="copy" style="position: absolute">#</button><button>Undo</button>`);
  expect(await layoutFaults(page)).toEqual(
    containing("408 px wide", "8.0 px", "10.0 px", "no MathML: mute", "cut off: long", "covers"),
  );
});

test("a move under a decoration is found", async ({ page }) => {
  await page.setContent(`<!doctype html><div id="board" data-heaps="1">
    <span data-stick><button>Take</button></span><i class="veil" style="position: fixed; inset: 0">`);
  expect(await coveredMoves(page)).toEqual(["#board: veil covers a move"]);
});

test("the markup checks find their faults", async ({ page }) => {
  await page.setContent(`<!doctype html>
    <meta http-equiv="Content-Security-Policy" content="script-src 'unsafe-eval' https:">
    <main data-lesson><p id="a" hidden>Gone</p><figure id="a"></figure><button>Take</button>`);
  expect(await duplicateIds(page)).toEqual(["duplicate id: a"]);
  expect(await policyFaults(page)).toEqual(containing("default-src", "unsafe-eval", "https:"));
  expect(await missingMetadata(page)).toContain("no og:image");
  expect(await unreadableParts(page)).toEqual(containing("Gone", "#a draws nothing", "Take"));
});

for (const theme of ["dark", "light"]) {
  test(`axe finds a fault that only the ${theme} theme has`, async ({ page }) => {
    await page.setContent(`<!doctype html><html lang="en"><title>Faint</title>
      <style>@media (prefers-color-scheme: ${theme}) { main { background: #111 } }</style>
      <main><h1>Faint</h1></main>`);
    const found = await axeViolations(page);
    expect(found).toEqual([expect.stringMatching(`^${theme}: color-contrast ×1`)]);
  });
}

test("the quickened axe finds what axe itself finds", async ({ page }) => {
  const spoil = async (script: string): Promise<void> => {
    await visit(page, "lessons/two-rows/");
    await page.addStyleTag({
      content: `p { color: #6c6c6c !important; opacity: 0.9 }
        @media (prefers-color-scheme: light) { button { background: var(--muted) !important } }`,
    });
    await page.evaluate(script);
  };
  await spoil(STOCK_AXE);
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  const dark = await runAxe(page);
  await page.emulateMedia({ colorScheme: "light" });
  const light = await runAxe(page, { runOnly: COLOUR_RULES });
  expect([dark, light]).toEqual([containing("color-contrast"), containing("color-contrast")]);

  await spoil(AXE);
  const count = Number(/×(\d+)/.exec(light[0]!)![1]);
  expect(await auditQuickly(page)).toEqual({ dark, count });
  expect(await runAxe(page, { runOnly: COLOUR_RULES })).toEqual(light);
});

test("axe looks afresh at a page that changes between the themes", async ({ page }) => {
  await page.setContent(`<!doctype html><html lang="en"><title>Late</title>
    <main><h1>Early</h1></main>`);
  await page.evaluate(AXE);
  await page.evaluate(() => {
    const late = `<h1 style="color: #eee">Late</h1>`;
    const { run } = axe;
    axe.run = (...args) =>
      run(...args).finally(() => (document.querySelector("h1")!.outerHTML = late));
  });
  expect(await axeViolations(page)).toEqual(containing("light: color-contrast"));
});

test("a refused number is found, on a slide that is not showing too", async ({ page }) => {
  await visit(page, "lessons/one-row/?fold.width=many&present=on#play");
  expect(await refusals(page)).toEqual(containing("width"));
});

test("the link check finds a missing page, slash or fragment", async ({ baseURL }) => {
  const paths = ["nowhere/", "play", "lessons/sticks/?v=1#nowhere", "lessons/sticks/?v=1#rules"];
  const addresses = paths.map((path) => new URL(path, baseURL).href);
  expect(await brokenAmong(baseURL!, addresses)).toEqual(containing("404", "301", "no id"));
});
