/** The whole-site checks would pass in silence if they broke, so each is shown a fault. */
import { axeViolations } from "./accessibility";
import { brokenAmong } from "./addresses";
import { PHONE, expect, test } from "./fixture";
import { coveredMoves, layoutFaults } from "./layout";
import { duplicateIds, missingMetadata, policyFaults, unreadableParts } from "./markup";
import { AXE, STOCK_AXE } from "./quick-axe";
import { visit } from "./reader";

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

test("axe finds a fault that only the dark theme has", async ({ page }) => {
  await page.setContent(`<!doctype html><html lang="en"><title>Faint</title>
    <style>@media (prefers-color-scheme: dark) { h1 { color: #eee } }</style>
    <main><h1>Faint</h1></main>`);
  expect(await axeViolations(page)).toEqual(containing("dark: color-contrast"));
});

test("the quickened axe finds what axe itself finds", async ({ page }) => {
  const found: string[][] = [];
  for (const script of [STOCK_AXE, AXE]) {
    await visit(page, "embed/nim-sum/digits/");
    await page.addStyleTag({ content: "p, b, button { color: #888 !important; opacity: 0.9 }" });
    await page.evaluate(script);
    found.push(await axeViolations(page));
  }
  expect(found[0]).toEqual(containing("dark: color-contrast", "light: color-contrast"));
  expect(found[1]).toEqual(found[0]);
});

test("the link check finds a missing page, slash or fragment", async ({ baseURL }) => {
  const paths = ["nowhere/", "play", "lessons/sticks/?v=1#nowhere", "lessons/sticks/?v=1#rules"];
  const addresses = paths.map((path) => new URL(path, baseURL).href);
  expect(await brokenAmong(baseURL!, addresses)).toEqual(containing("404", "301", "no id"));
});
