import { readFileSync } from "node:fs";
import { expect, test } from "./fixture";
import { visit } from "./reader";
import { test as sweep } from "./sweep";

const parts = JSON.parse(readFileSync("content/contents.json", "utf8")) as { lessons: string[] }[];

for (const slug of parts.flatMap(({ lessons }) => lessons)) {
  sweep(`${slug} prints with its answers and folds open, and no controls`, async ({ page }) => {
    await visit(page, `lessons/${slug}/`);
    const folded = page.locator(":is([data-reveal], [data-deeper]):not([open])");
    const before = await folded.count();
    await page.emulateMedia({ media: "print" });
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    await expect(folded).toHaveCount(0);
    // A prediction's choices and a switch's setting stay, as do drawings whose parts can be chosen.
    const controls =
      ".button:not([data-choice]), [data-action], nav, [role=radiogroup] > span > label:not(:has(:checked))";
    await expect(page.locator(controls).filter({ visible: true })).toHaveText([]);

    await page.evaluate(() => dispatchEvent(new Event("afterprint")));
    await expect(folded).toHaveCount(before);
  });
}

test("the trees print fully grown, and are the reader's to grow afterwards", async ({ page }) => {
  await visit(page, "lessons/winning-and-losing/");
  const counts = page.locator("#small-tree, #bigger-tree").locator("dd");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(counts).toHaveText(["12", "5", "33", "14"]);
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect(counts).toHaveText(["4", "0", "5", "0"]);
});

test("the map of endings prints without the readout that needs a pointer", async ({ page }) => {
  await visit(page, "lessons/misere/#map");
  const readout = page.locator("#map").getByText("if the last stick wins");
  await expect(readout).toBeVisible();
  await page.emulateMedia({ media: "print" });
  await expect(readout).toBeHidden();
});
