/** Faults that other Nim programs have shipped, each with the example that shows it. */
import type { Locator, Page } from "@playwright/test";
import { expectHeaps, heapsOf, status, stick } from "./board";
import { PHONE, expect, test } from "./fixture";
import { button, option, swipe, visit } from "./reader";

// A second press must land while the first one still moves.
test.use({ animationSpeed: 1 });

async function play(page: Page, query: string): Promise<Locator> {
  await visit(page, `play/${query}`);
  return page.locator("#board");
}

test("the ending that is named is the ending that is played", async ({ page }) => {
  const figure = await play(page, "nim/?heaps=1&play=misere");
  await expect(figure).toContainText("The last stick loses.");
  await stick(figure, 1, 1).click();
  await expect(status(figure)).toHaveText("You took the last stick. The computer wins.");
  await option(page, "The last stick", "wins").click();
  await expect(figure).toContainText("The last stick wins.");
  await stick(figure, 1, 1).click();
  await expect(status(figure)).toHaveText("You took the last stick. You win!");
});

test("misère is not played as normal to the end", async ({ page }) => {
  await expectHeaps(await play(page, "nim/?heaps=1,1,2&play=misere&first=computer"), "1,1,1");
});

test("the computer searches from its own side", async ({ page }) => {
  await expectHeaps(await play(page, "one-row/?heaps=15&first=computer"), "12");
});

test("a hint is a legal move", async ({ page }) => {
  // As Nim this would ask for 5 from the second row.
  const figure = await play(page, "one-row/?heaps=1,6&max=3&opponent=friend");
  for (const name of ["Hint", "Next hint", "Answer"]) await button(figure, name).click();
  await expect(figure).toContainText("Take 1 from row 2.");
  await expect(stick(figure, 3, 2)).toBeEnabled();
  await expect(stick(figure, 4, 2)).toHaveCount(0);
});

test("in a lost position the computer makes one legal move, and plays on", async ({ page }) => {
  const figure = await play(page, "one-row/?heaps=12&first=computer");
  await expect(status(figure)).toContainText("Your move.");
  expect([[9], [10], [11]]).toContainEqual(await heapsOf(figure));

  await play(page, "nim/?heaps=5,5&first=computer");
  await expect(status(figure)).toContainText("Your move.");
  const [short, long] = (await heapsOf(figure)).sort();
  expect([1, 2, 3, 4]).toContain(short);
  expect(long).toBe(5);
});

test("a take of nothing, less or too much is refused, and costs no turn", async ({ page }) => {
  const figure = await play(page, "one-row/?heaps=1000&max=3");
  const box = figure.getByRole("textbox", { name: "row 1" });
  const causes = {
    1000: "Nothing has changed",
    1001: "only 1000",
    "-1": "negative",
    996: "You may not take 4. Take 1 to 3 sticks.",
    x: "not a whole",
  };
  for (const [typed, cause] of Object.entries(causes)) {
    await box.fill(typed);
    await box.press("Enter");
    await expect(figure.getByRole("alert")).toContainText(cause);
    await expect(status(figure)).toHaveText("Your move.");
  }
  await box.fill("999");
  await box.press("Enter");
  await expectHeaps(figure, "996");
});

test.describe("while the computer thinks", () => {
  const LONG_ENOUGH_MS = 10_000;

  test.beforeEach(async ({ page }) => {
    await page.clock.install({ time: 0 });
    const figure = await play(page, "one-row/?heaps=20");
    await page.clock.pauseAt(3_600_000);
    await button(figure, "Take 1").click();
    await page.clock.runFor(100);
    await expect(status(figure)).toContainText("The computer is thinking");
  });

  test("the reader cannot move again", async ({ page }) => {
    const figure = page.locator("#board");
    await stick(figure, 2, 1).click({ force: true });
    await button(figure, "Take 2").click({ force: true });
    await expectHeaps(figure, "19");
    await page.clock.runFor(LONG_ENOUGH_MS);
    await expectHeaps(figure, "16");
  });

  for (const tool of ["Undo", "Reset"]) {
    test(`${tool} cancels the reply, and play goes on`, async ({ page }) => {
      const figure = page.locator("#board");
      await button(figure, tool).click();
      await page.clock.runFor(LONG_ENOUGH_MS);
      await expectHeaps(figure, "20");
      await button(figure, "Take 2").click();
      await expectHeaps(figure, "18");
      await page.clock.runFor(LONG_ENOUGH_MS);
      await expectHeaps(figure, "16");
      await expect(status(figure)).toHaveText("The computer took 2, leaving 16. Your move.");
    });
  }

  test("a change of level brings exactly one reply", async ({ page }) => {
    await option(page, "Opponent", "Random").click();
    await page.clock.runFor(LONG_ENOUGH_MS);
    await expect(status(page.locator("#board"))).toContainText("Your move.");
    await page.clock.runFor(LONG_ENOUGH_MS);
    await expect(page).toHaveURL(/moves=1-1,1-[123](&|$)/);
  });

  test("a friend can take the computer's seat, and give it back", async ({ page }) => {
    const figure = page.locator("#board");
    await option(page, "Opponent", "A friend").click();
    await page.clock.runFor(LONG_ENOUGH_MS);
    await expect(status(figure)).toHaveText("Player 1 took 1, leaving 19. Player 2 to move.");
    await option(page, "Opponent", "Perfect").click();
    await page.clock.runFor(LONG_ENOUGH_MS);
    await expect(status(figure)).toHaveText("The computer took 3, leaving 16. Your move.");
  });
});

test("xor does not stop at 32 bits, and its working is one click away", async ({ page }) => {
  const figure = await play(page, "nim/?heaps=4294967297,1");
  await figure.getByText("Analysis").click();
  await expect(figure).toContainText("winning for the player to move");
  await expect(figure).toContainText("The nim-sum is 4294967296.");
  await expect(figure).toContainText("Take 4294967296 from row 1.");
});

test("a very deep game is answered, and its working is one click away", async ({ page }) => {
  const figure = await play(page, "one-row/?heaps=1348820612&max=3");
  await figure.getByText("Analysis").click();
  await expect(figure).toContainText("losing for the player to move");
  await expect(figure).toContainText("1348820612 = 337205153 × 4 + 0");
});

test("a tap on Take moves once, and a swipe that starts on it takes nothing", async ({
  newVisitor,
}) => {
  const page = await newVisitor({ ...PHONE, isMobile: true });
  const figure = await play(page, "one-row/?heaps=20&opponent=friend");
  await swipe(button(figure, "Take 3"), { y: -120 });
  await swipe(button(figure, "Take 3"), { x: 40 });
  await button(figure, "Take 1").tap();
  await expect(status(figure)).toHaveText("Player 1 took 1, leaving 19. Player 2 to move.");
  await button(figure, "Take 2").tap();
  await expect(page).toHaveURL(/moves=1-1,1-2(&|$)/);
});

test("a double click on Confirm throws away neither a solved exercise nor a finished game", async ({
  newVisitor,
}) => {
  const page = await newVisitor(PHONE);
  await visit(page, "lessons/delete/?play.heaps=2,1#find");
  for (const [id, result] of [
    ["#find", "Right."],
    ["#play", "You win!"],
  ] as const) {
    const figure = page.locator(id);
    await figure
      .getByRole("button", { name: /^Cut heap 1/ })
      .first()
      .click();
    await button(figure, "Confirm").dblclick({ delay: 60 });
    await expect(status(figure)).toContainText(result);
  }
});
