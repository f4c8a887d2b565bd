import { readFile } from "node:fs/promises";
import { zeckendorf } from "@/solver/games/fibonacci/zeckendorf";
import { playToEnd, status, stick } from "../board";
import { expect, test } from "../fixture";
import { button, option, unfold, visit } from "../reader";

const LESSON = "lessons/fibonacci/";

test("the reader settles the starts, predicts the next and previews a move", async ({ page }) => {
  await visit(page, LESSON);
  const starts = page.locator("#starts");
  await stick(starts, 1, 1).click();
  await expect(status(starts)).toContainText("change who starts");
  await option(starts, "Who starts", "Computer").check();
  await expect(status(starts)).toContainText("Your move");
  await stick(starts, 1, 1).click();
  await expect(option(starts, "Sticks at the start", "2 losing")).toBeChecked();
  await button(starts, "Colour the rest").click();
  await expect(status(starts)).toContainText("2, 3, 5, 8");
  await page.locator("#next").getByRole("button", { name: "13" }).click();

  const blocks = page.locator("#blocks");
  await expect(blocks).toContainText("20 = 13 + 5 + 2");
  await stick(blocks, 2, 1).hover();
  await expect(blocks).toContainText("A reach of 4 falls short of the block of 5");
  await stick(blocks, 3, 1).hover();
  await expect(blocks).toContainText("17 = 13 + 3 + 1");
});

test("the maps and the cutting exercise answer", async ({ page }) => {
  await visit(page, `${LESSON}?values.heap=4&values.reach=3`);
  await unfold(page);
  await expect(status(page.locator("#values"))).toContainText("0, 1, 2, so its own is 3");
  await expect(status(page.locator("#map"))).toContainText("3, 5 is winning");
  await expect(status(page.locator("#map"))).toContainText("0 ⊕ 0 = 0 gets it wrong");

  const values = page.locator("#values");
  await button(values, "More").click();
  for (const [name, lines] of [
    ["The row of reach 3", "\n3,N,3\n4,N,3\n5,P,0\n"],
    ["The starts", "\n3,P,0\n4,N,3\n5,P,0\n6,N,4\n"],
  ]) {
    const saved = page.waitForEvent("download");
    await button(values.getByRole("group", { name }), "Download CSV").click();
    expect(await readFile(await (await saved).path(), "utf8")).toContain(lines);
  }
  await page.keyboard.press("Escape");

  const split = page.locator("#split");
  for (const size of ["89", "8", "3"]) await button(split, size).click();
  await expect(status(split)).toContainText("100 = 89 + 8 + 3");
});

test("taking the smallest block beats the perfect computer", async ({ page }) => {
  await visit(page, `${LESSON}?match.heaps=12&match.cap=11`);
  const match = page.locator("#match");
  await playToEnd(match, ({ heaps }) => ({ row: 0, take: zeckendorf(heaps[0]!)[0]! }));
  await expect(status(match)).toContainText("You win!");
});
