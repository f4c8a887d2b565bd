import { GAME, heapsOf } from "@/lessons/squares/game";
import { expectHeaps, playToEnd, status } from "../board";
import { expect, test } from "../fixture";
import { button, visit } from "../reader";

const LESSON = "lessons/squares/";

test("the reader wins from 29, then sieves", async ({ page }) => {
  await visit(page, LESSON);
  const play = page.locator("#play");
  await expectHeaps(play, "29");
  await playToEnd(play, ({ heaps }) => GAME.winningMoves(heapsOf(...heaps), 1)[0]!);
  await expect(status(play)).toContainText("You win!");

  const shadows = page.locator("#shadows");
  await button(shadows, "3, unmarked").click();
  await expect(status(shadows)).toContainText("Too soon for 3.");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expect(status(shadows)).toContainText("2 is cold. Its shadows here fall on 3, 6, 11, 18");
  await button(shadows, "Finish for me").click();
  await shadows.getByRole("button", { name: /^27, .*in shadow$/ }).click();
  await expect(status(shadows)).toContainText("27 is in the shadow of 2: take 25");
  await expect(page.getByText("Nothing escapes until 34.")).toBeVisible();
});

test("both slopes wait for the reader, and a product is multiplied out", async ({ page }) => {
  await visit(page, `${LESSON}?read=steps#growth`);
  const growth = page.locator("#growth");
  const slopes = page.getByText("These slopes are experiments, not theorems.");
  for (let turn = 0; turn < 4; turn++) await button(growth, "Steeper").click();
  await expect(status(growth)).toContainText("Now fit the other plot.");
  await expect(slopes).toBeHidden();
  await growth.getByText("Largest value", { exact: true }).click();
  for (let turn = 0; turn < 3; turn++) await button(growth, "Flatter").click();
  await expect(slopes).toBeVisible();

  await page.evaluate(() => (location.hash = "multiply"));
  const multiply = page.locator("#multiply");
  for (let term = 0; term < 2; term++) await button(multiply, "Add a cold heap").click();
  await expect(multiply.locator("tfoot td")).toHaveText([..."1011020120"]);
  await expect(status(multiply)).toContainText("The heaps 2, 5, 7, 10 have none");
});

test("the worker values a million heaps, and times the race", async ({ page }) => {
  await visit(page, `${LESSON}?race.size=short&halving.step=3`);
  const plot = page.locator("#plot");
  await expect(status(plot)).toContainText("115 are cold, and the largest value is 14.");
  await button(plot, "Show all").click();
  await expect(status(plot)).toContainText("13952 are cold, and the largest value is 168.", {
    timeout: 20_000,
  });
  await plot.getByRole("application").press("+");
  await plot.getByRole("application").press("ArrowRight");
  await expect(status(plot)).toContainText("Heaps 125000 to 375000:");

  const halving = page.locator("#halving");
  await button(halving, "Next step").click();
  await expect(status(halving)).toContainText("They hit 12 of the heaps 16 to 31.");

  const race = page.locator("#race");
  await button(race, "Start the race").click();
  await expect(status(race)).toContainText("All three tables agree.", { timeout: 20_000 });
});
