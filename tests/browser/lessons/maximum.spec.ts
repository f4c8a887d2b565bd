import { byMouse, expectHeaps, heapsOf, status } from "../board";
import { expect, test } from "../fixture";
import { button, option, unfold, visit } from "../reader";

test("leaving powers of 2 beats the computer, with sticks still on the table", async ({ page }) => {
  await visit(page, "lessons/maximum/");
  const game = page.locator("#one-heap");
  await expectHeaps(game, "21");
  for (const leave of [16, 8, 4, 2]) {
    // The last move left twice as many, so fewer means that the reply has come.
    await expect.poll(async () => (await heapsOf(game))[0]).toBeLessThan(2 * leave);
    await expect(status(game)).toContainText("Your move.");
    const [heap = 0] = await heapsOf(game);
    await byMouse(game, { row: 0, take: heap - leave });
  }
  await expectHeaps(game, "2");
  await expect(status(game)).toContainText("No move is left. You win!");
});

test("the sequence slides on to itself, unless the limit falls", async ({ page }) => {
  await visit(page, "lessons/maximum/");
  const cross = page.locator("#cross-out");
  await button(cross, "Heap 6, value 1").click();
  await expect(status(cross)).toContainText("Heap 3 got there before it.");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(button(cross, "Heap 7, value 3")).toHaveAttribute("aria-pressed", "true");
  await button(cross, "Cross out the rest").click();
  await button(cross, "Close the gaps").click();
  await expect(status(cross)).toContainText("You kept 0, 0, 0, 1, 0, 2, 1, 3, 0, 4.");

  const own = page.locator("#own-limit");
  await own.getByRole("textbox").fill("1/(n-3)");
  await button(own, "Use").click();
  await expect(own.getByRole("alert")).toContainText("no value when n is 3");
  await option(own, "Try", "1 + n mod 3").check();
  await button(own, "Close the gaps").click();
  await expect(status(own)).toContainText("The 0 from heap 6 lands on heap 2, whose value is 2.");
});

test("the window slides, and two values name a heap", async ({ page }) => {
  await visit(page, "lessons/maximum/");
  await unfold(page);
  const stepper = page.locator("#window");
  await button(stepper, "Next heap").click();
  await expect(status(stepper)).toContainText("Heap 6: the window slides. It loses its only 1");

  const exercise = page.locator("#name-the-heap");
  await exercise.getByRole("textbox").fill("38");
  await button(exercise, "Check").click();
  await expect(status(exercise)).toHaveText("Not that one. A heap of 38 has g = 9 and h = 6.");
  await exercise.getByRole("textbox").fill("76");
  await button(exercise, "Check").click();
  await expect(status(exercise)).toContainText("Right.");

  await visit(page, "lessons/maximum/?up-to-half.heaps=9,12&final-match.heaps=9,12");
  await expectHeaps(page.locator("#final-match"), "9,12");
  await expectHeaps(page.locator("#up-to-half"), "22");
  await expect(page.locator("#up-to-half")).toContainText("Take at most half of the sticks.");
});
