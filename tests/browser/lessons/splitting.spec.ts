import { expect } from "@playwright/test";
import { expectHeaps, status } from "../board";
import { test } from "../fixture";
import { button, visit } from "../reader";

test("a bowled row shows its pieces' values, and a code is spelt bit by bit", async ({ page }) => {
  await visit(page, "lessons/splitting/?bowl.opponent=friend");
  expect((await page.locator("#match [data-frame]").boundingBox())!.height).toBeLessThan(800);
  const bowl = page.locator("#bowl");
  await button(bowl, "Pin 2 of 9 in row 1").click();
  await button(bowl, "Bowl").click();
  await expectHeaps(bowl, "1,7,6");
  await expect(bowl).toContainText("1 ⊕ 2 ⊕ 3 = 0");

  const dawson = page.locator("#dawson");
  await button(dawson, "Pin 4 of 12 in row 1").click();
  await expect(status(dawson)).toContainText("Right. That leaves 2, 7");

  const code = page.locator("#code");
  await button(code, "Check").click();
  await expect(status(code)).toContainText("Look at “take 1”");
  for (const bit of [
    "1, leaving two rows",
    "1, leaving one row",
    "2, leaving two rows",
    "3, leaving two rows",
    "3, leaving one row",
    "3, leaving nothing",
  ]) {
    await button(code, `Take ${bit}`).click();
  }
  await button(code, "Check").click();
  await expect(status(code)).toContainText("Dawson’s Chess is 0.137");

  const periods = page.locator("#periods");
  await periods.getByRole("slider").fill("200");
  await expect(status(periods)).toContainText("from a row of 52 on, the values repeat every 34");
});
