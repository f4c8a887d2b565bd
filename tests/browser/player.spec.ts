/**
 * A seeded player takes every figure, exercise and game to its ends. `-g <slug>` plays one lesson,
 * `SEED=7` plays differently, and `REPORT=1` lists the ends that each figure reached.
 */
import type { Page } from "@playwright/test";
import { buildSync } from "esbuild";
import { isLesson, pagesIn } from "./built-site";
import { expect, test as afresh } from "./fixture";
import type { Report } from "./player/player";
import { visit } from "./reader";
import { test } from "./sweep";

const SEED = Number(process.env.SEED ?? 1);
const PAGES = pagesIn().filter(
  (path) => /^play\/[^/]+\/$/.test(path) || (path.startsWith("lessons/") && isLesson(path)),
);

const [player] = buildSync({
  entryPoints: ["tests/browser/player/player.ts"],
  bundle: true,
  write: false,
  globalName: "player",
  footer: { js: `window.player = player; player.prepare(${SEED});` },
}).outputFiles;

async function play(page: Page, path: string): Promise<Report[]> {
  const script = await page.addInitScript(player!.text);
  await visit(page, path);
  await script.dispose();
  if (path.startsWith("play/")) await page.evaluate("player.letComputerOpen()");
  return page.evaluate<Report[]>(`player.playPage(${SEED})`);
}

function faultsIn(reports: readonly Report[]): string[] {
  return reports.flatMap(({ id, fault }) => (fault === undefined ? [] : [`#${id}: ${fault}`]));
}

async function rewrite(page: Page, path: string, from: string | RegExp, to: string): Promise<void> {
  await page.route(`**/${path}`, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace(from, to) });
  });
}

for (const path of PAGES) {
  test(`${path} is played to its ends`, async ({ page }) => {
    const reports = await play(page, path);
    for (const { id, kind, steps, ends } of process.env.REPORT ? reports : []) {
      console.log(`${path}#${id} (${kind}, ${steps} steps): ${ends.join(", ")}`);
    }
    expect(faultsIn(reports)).toEqual([]);
    // Some answers are beyond luck and hints. That is no fault, but their lesson's own test must win.
    for (const { id, kind, ends } of reports) {
      if (kind === "exercise" && !ends.includes("solved")) console.log(`Not solved: ${path}#${id}`);
    }
    expect(reports, "figures found").not.toEqual([]);
    if (path.startsWith("play/")) {
      expect(reports[0]!.ends).toEqual(expect.arrayContaining(["won", "lost", "hinted", "undone"]));
    }
  });
}

afresh.describe("the player notices", () => {
  afresh.skip(!PAGES.includes("play/nim/"), "Faults are planted in a page that was not asked for.");
  afresh.use({ reducedMotion: "reduce" });

  for (const [name, wording, fault] of [
    ["a crash on losing", "{missing}", "stopped working"],
    ["broken text on losing", "NaN wins.", "broken text"],
  ] as const) {
    afresh(name, async ({ page, faults }) => {
      await rewrite(page, "play/nim/", "The computer wins.", wording);
      expect(faultsIn(await play(page, "play/nim/")).join()).toContain(fault);
      // The planted crash is also logged.
      faults.length = 0;
    });
  }

  afresh("an analysis with no verdict", async ({ page }) => {
    await page.addInitScript(() => {
      const now = performance.now.bind(performance);
      // The player gives up sooner.
      performance.now = () => now() * 10;
    });
    await rewrite(page, "play/nim/", /for the player to move/g, "");
    await expect(play(page, "play/nim/")).rejects.toThrow("the verdict never comes");
  });

  afresh("a button that drops the focus", async ({ page }) => {
    await page.addInitScript(() => {
      addEventListener("click", ({ target }) => {
        if (target instanceof HTMLElement && target.textContent === "Undo") target.blur();
      });
    });
    expect(faultsIn(await play(page, "play/nim/")).join()).toContain("the focus is lost");
  });

  afresh("a button that a style hides", async ({ page }) => {
    const style = "@container frame (width > 0) { [data-undo] { visibility: hidden } }";
    await rewrite(page, "play/nim/", "</head>", `<style>${style}</style></head>`);
    const [report] = await play(page, "play/nim/");
    expect(report!.ends).toContain("won");
    expect(report!.ends).not.toContain("undone");
  });
});
