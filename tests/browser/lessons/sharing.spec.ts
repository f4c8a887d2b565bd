import { expect } from "@playwright/test";
import { expectHeaps, status } from "../board";
import { PHONE, test } from "../fixture";
import { button, visit } from "../reader";

test("1, 2, 3 falls to a slide, and a match is won by keyboard", async ({ page }) => {
  await visit(page, "lessons/sharing/?read=steps&match.heaps=1,1,2&match.opponent=friend#fall");
  const fall = page.locator("#fall");
  await button(fall, "Take 1 from row 1").click();
  await expect(status(fall)).toContainText("turns 0, 2, 3 into 0, 2, 2");
  await button(fall, "Slide 1 to row 2").click();
  await expect(status(fall)).toContainText("It falls.");
  await expect(page.getByText("your opponent faces a pair")).toBeVisible();
  await page.locator("#slices").getByRole("slider").fill("1");
  await expect(status(page.locator("#slices"))).toContainText("but losing in Sharing Nim");
  await expect(page.locator("#single-stick")).toBeHidden();
  await page.locator("#slices").getByRole("slider").fill("2");
  await expect(page.locator("#single-stick")).toBeVisible();

  await page.evaluate(() => (location.hash = "match"));
  const match = page.locator("#match");
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await button(match, "Take 1 from row 1").focus();
  await press("Space", "ArrowDown", "Space");
  await expect(status(match)).toContainText("slide 1 from row 1 to row 2");
  await press("Enter");
  await expectHeaps(match, "0,2,2");
  await press("Home", "Enter");
  await expectHeaps(match, "0,0,2");
  await press("Home", "Enter");
  await expect(status(match)).toContainText("Player 1 wins!");
});

test("by touch, a slide is cancelled, then played against the computer", async ({ newVisitor }) => {
  const page = await newVisitor(PHONE);
  await visit(page, "play/sharing/?heaps=1,2");
  const board = page.locator("#board");
  await button(board, "Take 1 from row 2").tap();
  await expect(button(board, "Slide 1 to row 1")).toHaveCount(0);
  await button(board, "Cancel").tap();
  await button(board, "Take 1 from row 1").tap();
  await button(board, "Slide 1 to row 2").tap();
  await button(board, "Slide").tap();
  await expect(status(board)).toContainText(
    "take 3 from row 2. No move is left. The computer wins.",
  );
});
