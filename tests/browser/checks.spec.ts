/** The whole-site checks would pass in silence if they broke, so each is shown a fault. */
import { scrollToEnd, weigh } from "../bench/weight.js";
import { axeViolations, wordingViolations } from "./accessibility";
import { brokenAmong } from "./addresses";
import { PHONE, expect, test } from "./fixture";
import { ask } from "./in-page";
import { coveredMoves, layoutFaults } from "./layout";
import { markupFaults, missingIds, refusals, unreadableParts } from "./markup";
import { printFaults } from "./print";
import { unfold, visit } from "./reader";
import { test as sweep } from "./sweep";
import { unveil } from "./veil";
import { startWeighing } from "./weight";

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

test("two filled buttons, and a small button or square, are found", async ({ page }) => {
  await page.setContent(`<!doctype html><div id="a" data-frame>
    <button data-kind="primary">Run</button><button data-kind="primary">Step</button></div>
    <figure id="b" data-stage><button style="width: 23px; height: 30px"></button></figure>
    <figure id="c" data-stage><div data-columns="10">
      <div role="application" style="width: 200px; height: 200px">`);
  expect(await layoutFaults(page)).toEqual(containing("Run, Step", "23.0 × 30.0", "20.0 × 200.0"));
});

test("a move under a decoration is found", async ({ page }) => {
  await page.setContent(`<!doctype html><div id="board" data-heaps="1">
    <span data-stick><button>Take</button></span><i class="veil" style="position: fixed; inset: 0">`);
  expect(await coveredMoves(page)).toEqual(["#board: veil covers a move"]);
});

test("the markup checks find their faults, in a page or in its source", async ({ page }) => {
  const html = `<!doctype html>
    <meta http-equiv="Content-Security-Policy" content="script-src 'unsafe-eval' https:">
    <main data-lesson><p id="a" hidden>Gone</p><button aria-describedby="a b">Take</button>
    <svg clip-path="url(#c)"></svg><details data-deeper><figure id="a"></figure></details>`;
  const source = { html, url: "about:blank" };
  const { found, missing } = await ask(page, { found: markupFaults, missing: missingIds }, source);
  expect(found).toEqual(
    expect.arrayContaining(
      containing("duplicate id: a", "default-src", "unsafe-eval", "https:", "no og:image"),
    ),
  );
  expect(missing).toEqual(["missing id: b", "missing id: c"]);
  await page.setContent(html);
  expect(await ask(page, { found: markupFaults })).toEqual({ found });
  await unveil(page);
  expect(await unreadableParts(page)).toEqual(containing("Gone", "#a draws nothing", "Take"));
});

for (const theme of ["dark", "light"] as const) {
  for (const [tab, check] of Object.entries({ "its own": test, "a sweep's": sweep })) {
    check(`in ${tab} tab, axe finds a fault that only the ${theme} theme has`, async ({ page }) => {
      // The tab that holds a sweep's axe can reach only pages of the site.
      await visit(page, "404.html");
      await page.setContent(`<!doctype html><html lang="en"><title>Faint</title>
      <style>@media (prefers-color-scheme: ${theme}) { main { background: #111 } }</style>
      <main><h1>Faint</h1></main>`);
      for (const last of ["dark", "light"] as const) {
        const found = await axeViolations(page, last);
        expect(found).toEqual([expect.stringMatching(`^${theme}: color-contrast ×1`)]);
      }
    });
  }
}

test("a page's veil hides no fault from axe or the layout checks", async ({ page }) => {
  await visit(page, "404.html");
  expect(await axeViolations(page)).toEqual([]);
  await expect(page.locator("html")).toHaveCSS("opacity", "0");
  await page.locator("main").evaluate((main) => {
    const faint = "<p style='color: var(--line)'>";
    const onGrey = "<div style='background: var(--muted)'><p>Lost</p></div>";
    const tiny = "<figure style='font-size: 9px'><b>Tiny</b></figure>";
    // Axe passes no judgement on a lone character.
    main.innerHTML += `<p>Clear</p>${faint}1${faint}12${faint}34</p>${onGrey}${tiny}`;
  });
  expect(await axeViolations(page)).toEqual(
    containing("dark: color-contrast ×3", "light: color-contrast ×3"),
  );
  expect(await layoutFaults(page)).toEqual(containing("9.0 px"));
});

test("axe finds a formula that is faint or names nothing, and leaves it whole", async ({
  page,
}) => {
  const formula = `<span class="katex"><math><mi>n</mi></math>
    <span class="katex-html" aria-hidden="true"><span>n plus one</span></span></span>`;
  await page.setContent(`<!doctype html><html lang="en"><title>Sum</title>
    <main><h1>Sum</h1><button>${formula}</button><p style="color: #eee">${formula}</p></main>`);
  const before = await page.content();
  const faults = await axeViolations(page);
  expect(faults).toContainEqual(expect.stringContaining("button-name ×1"));
  expect(faults).toContainEqual(expect.stringContaining("color-contrast"));
  expect(await wordingViolations(page)).toEqual(containing("button-name ×1"));
  expect(await page.content()).toBe(before);
});

test("the print check finds a control, and a fold that stays closed or open", async ({ page }) => {
  await page.setContent(`<!doctype html><body onbeforeprint="a.open = true"><nav>Next</nav>
    <details id="a" data-reveal></details><details data-deeper></details>`);
  expect(await printFaults(page)).toEqual(containing("Next", "printed closed", "now 1"));
});

test.describe("a page's weight", () => {
  test.use({ firstVisit: true });

  test("is the same from the cache as on the wire", async ({ page, baseURL }) => {
    // This lesson starts a worker, whose scripts count too.
    const LESSON = "lessons/circular/";
    const sent = await weigh(page, LESSON);
    expect(page.workers()).toHaveLength(1);
    const weight = startWeighing(page, baseURL!);
    await visit(page, LESSON);
    await unfold(page);
    await scrollToEnd(page);
    await page.waitForLoadState("networkidle");
    const { script, all } = weight();
    // The wire carries a little more, for the chunks of each response.
    expect(script / sent.script).toBeCloseTo(1, 1);
    expect(all / sent.all).toBeCloseTo(1, 1);
  });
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
