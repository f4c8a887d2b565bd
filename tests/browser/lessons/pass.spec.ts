import { expect } from "@playwright/test";
import { byTouch, expectHeaps, status, stick } from "../board";
import { PHONE, test } from "../fixture";
import { button, option, visit } from "../reader";

test("a pass wins a match, and the switch changes a verdict on the sheet", async ({ page }) => {
  await visit(page, "lessons/pass/?read=steps&match.heaps=1,1#thirds");
  const thirds = page.locator("#thirds");
  await expect(status(thirds)).toContainText("Why does this cell hold 7");
  await expect(page.locator("#third-row")).toBeHidden();
  await thirds.getByRole("application").press("ArrowRight");
  await expect(page.locator("#third-row")).toBeVisible();
  await page.keyboard.press("ArrowLeft");
  await page.evaluate(() => (location.hash = "match"));
  const match = page.locator("#match");
  await button(match, "Use the pass").focus();
  await page.keyboard.press("Enter");
  await expect(status(match)).toContainText("You are about to pass.");
  await page.keyboard.press("Enter");
  await expect(status(match)).toContainText(/The computer chose.*without the pass/);
  await expect(button(match, "Use the pass")).toHaveAttribute("aria-disabled");
  await page.keyboard.press("Enter");
  await expect(status(match)).toContainText("You win!");

  const sheets = page.locator("#sheets");
  await expect(status(sheets)).toContainText("20, 63, 43 is losing");
  await option(sheets, "The pass", "On").check();
  await expect(status(sheets)).toContainText("20, 63, 43 is winning");
  await expect(status(thirds)).toContainText("The least number left is 7.");
});

test("friends pass and take by touch, to the end", async ({ newVisitor }) => {
  const page = await newVisitor(PHONE);
  await visit(page, "play/pass/?heaps=1,2&opponent=friend");
  const board = page.locator("#board");
  await byTouch(board, { row: 1, take: 2 });
  await expectHeaps(board, "1,0");
  await button(board, "Use the pass").tap();
  await button(board, "Pass").tap();
  await stick(board, 1, 1).click();
  await expect(status(board)).toContainText("Player 1 wins!");
});
