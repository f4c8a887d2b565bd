import type { Locator, Page } from "@playwright/test";
import { board, byKeyboard, byTouch, heapsOf, status } from "./board";
import { PHONE, expect, test } from "./fixture";
import { arrive, button, tabTo } from "./reader";

const puzzleOn = (page: Page): Locator => page.locator("#practice");
const stepOn = (page: Page): Locator => puzzleOn(page).locator("[data-step]");

/** The first puzzles on equal rows have two, and are won by making them equal. */
async function levelling(puzzle: Locator): Promise<{ row: number; take: number }> {
  const [a = 0, b = 0] = await heapsOf(puzzle);
  return { row: Number(b > a), take: Math.abs(a - b) };
}

test("on a phone, a miss is refuted, counts once, and returns the next day", async ({
  newVisitor,
}) => {
  const page = await newVisitor(PHONE);
  await arrive(page, "practice/?skill=mirror");
  const puzzle = puzzleOn(page);
  await expect(board(puzzle)).toBeInViewport({ ratio: 1 });
  const missed = await heapsOf(puzzle);
  await button(puzzle, "No move wins").tap();
  await expect(status(puzzle).first()).toContainText("Not quite.");
  await expect(board(puzzle)).toHaveAttribute("data-heaps", /^(\d),\1$/);

  await button(puzzle, "Try again").tap();
  await byTouch(puzzle, await levelling(puzzle));
  await expect(status(puzzle).first()).toContainText("Right.");
  await expect(stepOn(page)).toHaveAttribute("data-step", "0");
  await arrive(page, "practice/");
  expect(await heapsOf(puzzle)).not.toEqual(missed);

  await page.clock.setFixedTime(Date.now() + 25 * 3_600_000);
  await arrive(page, "practice/");
  await expect(puzzle).toContainText("Back for another try");
  expect(await heapsOf(puzzle)).toEqual(missed);
});

test("a step climbed by keyboard reaches another device, in a file and in a link", async ({
  page,
  context,
  newVisitor,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await arrive(page, "lessons/sticks/");
  await button(page, "Show me").click();
  await arrive(page, "practice/?skill=mirror");
  const puzzle = puzzleOn(page);
  await tabTo(board(puzzle).locator("button[tabindex='0']"));
  await byKeyboard(puzzle, await levelling(puzzle));
  await expect(stepOn(page)).toHaveAttribute("data-step", "1");
  await page.keyboard.press("Tab");
  await expect(button(puzzle, "Next")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(board(puzzle).locator("button:focus")).toHaveCount(1);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save a file").click(),
  ]);
  await button(page, "Copy a link").click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const other = await newVisitor();
  await other.goto(`${link}.`);
  await expect(other.getByText("This link holds 1 lesson begun and 1 puzzle.")).toBeVisible();
  await button(other, "Add to this device").click();
  await expect(stepOn(other)).toHaveAttribute("data-step", "1");
  await button(other, "Erase my practice").click();
  await expect(stepOn(other)).toHaveAttribute("data-step", "0");
  await other.locator("input[type=file]").setInputFiles(await download.path());
  await expect(stepOn(other)).toHaveAttribute("data-step", "1");
});
