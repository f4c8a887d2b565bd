/** The kit, as a few figures that between them use all its pieces, against their pictures. */
import { expect, test } from "./fixture";
import { visit } from "./reader";
import { unveil } from "./veil";

const FIGURES = [
  "sticks/puzzle",
  "josephus/table",
  "squares/growth",
  "squares/digits",
  "graph/gallery",
  "grundy/kayles-move",
  "grundy/fill-the-strip",
];

// Other systems draw text differently.
test.skip(process.platform !== "linux", "The pictures were taken on Linux.");

for (const [width, colorScheme] of [
  [800, "light"],
  [360, "dark"],
] as const) {
  test(`the kit looks as it did, ${width} px wide and ${colorScheme}`, async ({ page }) => {
    await page.setViewportSize({ width, height: 900 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    for (const figure of FIGURES) {
      await visit(page, `embed/${figure}/`);
      await page.waitForFunction(() => !document.querySelector("[data-stand-ins]"));
      await unveil(page);
      await expect
        .soft(page.locator("[data-stage]"))
        .toHaveScreenshot(`${figure.replace("/", "-")}-${width}.png`, { maxDiffPixelRatio: 0.01 });
    }
  });
}
