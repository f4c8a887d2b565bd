import { expect } from "@playwright/test";
import { byTouch, expectHeaps, status, stick } from "../board";
import { test } from "../fixture";
import { button, unfold, visit } from "../reader";

const LESSON = "lessons/scoring-play/";

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("taking fewer wins the first match, and Kayles is played out", async ({ page }) => {
    await visit(page, `${LESSON}?read=steps&kayles.opponent=friend&kayles.moves=1-2-3,1-2,2-2`);
    const play = page.locator("#play");
    await byTouch(play, { row: 0, take: 4 });
    await expectHeaps(play, "4");
    await byTouch(play, { row: 0, take: 4 });
    await expect(status(play)).toContainText("The score is 8 to 5 for you. You win!");

    await page.evaluate(() => (location.hash = "kayles"));
    const kayles = page.locator("#kayles");
    const answer = page.getByText("Each copy earns exactly");
    await expect(answer).toBeHidden();
    for (const left of ["1", "0"]) {
      await button(kayles, "Stick 1 of 1 in row 1").tap();
      await button(kayles, "Take").tap();
      await expectHeaps(kayles, left);
    }
    await expect(status(kayles)).toContainText("The score is 5 to 3 for Player 1. Player 1 wins!");
    await expect(answer).toBeVisible();
  });
});

test("greed loses the race, a shift fits, and an emptied row keeps its place", async ({ page }) => {
  await visit(page, `${LESSON}?match.heaps=4,9&match.opponent=friend`);
  const race = page.locator("#race");
  await button(race, "One move").click();
  await expect(status(race)).toContainText("Greedy’s lead is 5 and Best’s is 4.");
  await button(race, "Race").click();
  await expect(status(race)).toContainText("From 13, greed costs 3.");
  await race.getByRole("slider").fill("14");
  await expect(status(race)).toContainText("From 14, greed costs nothing.");

  await unfold(page);
  const shift = page.locator("#shift");
  await shift.getByRole("slider").fill("9");
  await expect(status(shift)).toContainText("goes on missing");
  await shift.getByRole("slider").fill("10");
  await expect(status(shift)).toContainText("From heap 27 on");
  const amounts = page.getByLabel("The amounts that may be taken");
  await amounts.fill("7 5");
  await amounts.press("Enter");
  await expect(page.locator("main")).toContainText("a mistake only from 17, 18, 29, 30.");

  const match = page.locator("#match");
  await stick(match, 4, 1).click();
  await stick(match, 5, 2).click();
  await expectHeaps(match, "0,4");
});
