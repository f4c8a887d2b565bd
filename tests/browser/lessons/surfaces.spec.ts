import { expect } from "@playwright/test";
import { board, expectHeaps, status } from "../board";
import { test } from "../fixture";
import { button, visit } from "../reader";

const LESSON = "lessons/surfaces/";

test.use({ hasTouch: true });

test("every result is cut and capped, and a game is played to its end", async ({ page }) => {
  await visit(page, `${LESSON}?play.opponent=friend&match.handles=900`);
  await expect(page.getByRole("alert")).toContainText("too large to draw");

  const cut = page.locator("#cut");
  for (const [loop, result] of [
    ["handle 2", "that is H(3)."],
    ["waist 1", "that is H(1) + H(3)."],
    ["waist 3", "H(1) + H(3) again."],
    ["waist 2", "You have found them all."],
  ] as const) {
    await button(cut, `Loop round ${loop} of H(4)`).click();
    await button(cut, "Cap").click();
    await expect(status(cut)).toContainText(result);
  }
  await expect(page.getByText("They come in just two kinds.")).toBeVisible();

  const series = page.locator("#handle-values");
  await button(series, "Add a handle").click();
  await expect(series.locator("[data-outline=current]")).toHaveText("?");
  for (const [guess, reply] of [
    ["2", "Not 2: a cut leaves that value."],
    ["1", "a smaller value is missing too."],
    ["0", "The mex is 0."],
  ] as const) {
    await button(series, guess).click();
    await expect(status(series)).toContainText(reply);
  }

  const play = page.locator("#play");
  await button(play, "Loop round waist 2 of H(4)").tap();
  await expectHeaps(play, "4");
  await button(play, "Cut").tap();
  await expectHeaps(play, "2,2");
  for (const left of ["1,2", "2", "1", ""]) {
    for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
    await expectHeaps(play, left);
  }
  await expect(status(play)).toContainText("Player 1 wins!");
});

test("a trade shows the cut that parts a handle from the crosscaps", async ({ page }) => {
  await visit(page, `${LESSON}?find-crosscaps.handles=&find-crosscaps.crosscaps=3`);
  const find = page.locator("#find-crosscaps");
  await board(find).focus();
  await page.keyboard.press("ArrowUp");
  await expect(status(find)).toContainText("still C(3), now drawn with 1 handle and 1 crosscap");
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(status(find)).toContainText("Right. That leaves H(1) + C(1)");
});
