import type { Locator, Page } from "@playwright/test";
import { expect, test } from "../fixture";
import { option, unfold, visit } from "../reader";

async function figure(page: Page, id: string): Promise<Locator> {
  await page.locator(`#${id} [data-frame][data-live]`).waitFor({ state: "attached" });
  return page.locator(`#${id}`);
}

async function press(within: Locator, ...names: string[]): Promise<void> {
  for (const name of names) await within.getByRole("button", { name, exact: true }).press("Enter");
}

async function enter(within: Locator, text: string): Promise<void> {
  await within.getByRole("textbox").fill(text);
  await within.getByRole("textbox").press("Enter");
}

const status = (within: Locator): Locator => within.getByRole("status").first();
const board = (within: Locator): Locator => within.locator("[data-heaps]");

test("the lesson's question does not answer the previous lesson's", async ({ page }) => {
  await visit(page, "lessons/two-rows/");
  const next = page.getByRole("link", { name: "Three rows and more" });
  await expect(next).toContainText("?");
  await expect(next).not.toContainText(/1,\s2,\s3/);
});

test("the reader breaks and pairs, is misled, finds the sizes, and repairs a position", async ({
  page,
}) => {
  await page.goto("lessons/nim-sum/?read=steps");
  const first = await figure(page, "hidden-pairs");
  await press(first, "In row 2, break into 1 and 1", "Piece of 1 in row 1", "Piece of 3 in row 3");
  await expect(status(first)).toContainText("1 and 3 are not the same size");
  await press(first, "In row 3, break into 1 and 2", "Piece of 1 in row 1", "Piece of 1 in row 3");
  await press(first, "Piece of 2 in row 2", "Piece of 2 in row 3");
  await expect(status(first)).toHaveText("Every piece has a partner!");

  const second = await figure(page, "more-pairs");
  await press(second, "In row 3, break into 2 and 3");
  await expect(status(second)).toContainText("Break somewhere else");
  await press(page.locator("[data-frontier]"), "Show me");
  await expect(status(page.locator("#careless"))).toHaveText("Every piece has a partner!");

  const trial = await figure(page, "test-a-rule");
  await press(trial, "No move wins");
  await expect(status(trial)).toContainText("take 4 from row 3");

  const snap = await figure(page, "snap");
  await press(snap, "In row 1, break into 2 and 3");
  await expect(status(snap)).toContainText("It springs back.");
  await press(snap, "In row 1, break into 4 and 1", "In row 2, break into 4 and 2");
  await press(snap, "In row 3, break into 4 and 3", "In row 3, break into 2 and 1");
  await press(snap, "In row 1, break into 1 and 3", "In row 2, break into 2 and 2");
  await expect(page.locator("#next-row")).toBeHidden();
  await press(snap, "In row 3, break into 1 and 1");
  await expect(status(snap)).toContainText("The only sizes left are 1, 2 and 4.");
  await press(page.locator("#next-row"), "9");

  await press(page.locator("[data-frontier]"), "Show me");
  await expect(status(page.locator("#left-alone"))).toContainText("4 is left alone");
  await press(page.locator("[data-frontier]"), "Show me");
  await press(page.locator("#rule-verdict"), "Second");
  await press(await figure(page, "balance"), "Take 1 from row 1");
  await expect(status(page.locator("#balance"))).toContainText("Every bundle has a partner.");
  await expect(status(page.locator("#balance"))).toContainText(
    "took 2 from row 1. That spoils your balance: the twos do not pair off.",
  );
  await expect(page.locator("#write-a-row")).toBeHidden();
});

test("covering each row in turn finds the one that is long enough", async ({ page }) => {
  await visit(page, "lessons/nim-sum/#three-alone");
  const three = await figure(page, "three-alone");
  for (const [row, bundles] of [
    ["1", "4 + 2"],
    ["2", "4"],
    ["3", "2"],
  ]) {
    await option(three, "Cover row", row!).check();
    await expect(three).toContainText(`The others need ${bundles} in row ${row}.`);
  }
  await press(three, "Take 3 from row 3");
  await expect(status(three)).toContainText("Right. That leaves 1, 3, 2");
  await expect(option(three, "Cover row", "None")).toBeChecked();
});

test("the digits follow the sentence, and the calculator is exact", async ({ page }) => {
  await visit(page, "lessons/nim-sum/?rows=3,4,9#digits");
  const digits = await figure(page, "digits");
  await expect(digits.getByText("row 3", { exact: true })).toBeVisible();
  await expect(status(digits)).toContainText("The eights, fours and twos do not pair off.");
  await press(digits, "Take 2 from row 3");
  await expect(status(digits)).toContainText("Every bundle has a partner.");

  await unfold(page);
  const calculator = await figure(page, "calculator");
  await enter(calculator, "18446744073709551617, 1");
  await expect(status(calculator)).toContainText("18446744073709551616");
  await enter(calculator, "1.5");
  await expect(calculator.getByRole("alert")).toContainText("decimal point");
  await enter(calculator, Array<string>(200).fill("9".repeat(100)).join());
  await expect(status(calculator)).toContainText("The nim-sum is 0");
});

test("the method and both halves of the proof run on any rows", async ({ page }) => {
  await visit(page, "lessons/nim-sum/#practice");
  await unfold(page);
  const cover = await figure(page, "cover-a-row");
  await press(cover, "Cover row 1");
  await expect(status(cover)).toContainText("from 2 to 1. Take 1.");
  await enter(cover, "3 5 7");
  await press(cover, "Cover row 1", "Cover row 2", "Cover row 3", "Make the move");
  await expect(status(cover)).toContainText("3 winning moves");

  const every = await figure(page, "every-move");
  await press(every, "Take 2 from row 2");
  await expect(status(every)).toContainText("leaves nim-sum 6");
  await enter(every, "2, 7");
  await expect(board(every)).toHaveAttribute("data-heaps", "2,7,5");
  await press(every, "Try them all");
  await expect(status(every)).toContainText("Each of the 14 moves breaks the balance.");

  const repair = await figure(page, "repair");
  await press(repair, "Pick a column", "Pick a row", "Lift the bundle", "Mend the rest");
  await expect(status(repair)).toContainText("from 10 to 3, so the move is to take 7");
});

test("the exercises refute a wrong answer and accept the right one", async ({ page }) => {
  await visit(
    page,
    "lessons/nim-sum/?final-match.moves=1-1,2-1,4-7,3-3,2-2&final-match.first=computer",
  );
  await unfold(page);
  const add = await figure(page, "add-a-row");
  await enter(add, "3");
  await expect(status(add)).toContainText("takes 6 from row 2, and 7, 4, 3 is losing for you");
  await enter(add, "17");
  await expect(status(add)).toContainText("takes 4 from row 3, and 7, 10, 13 is losing for you");
  await enter(add, "13");
  await expect(status(add)).toContainText("Right.");

  const find = await figure(page, "move-or-none");
  await press(find, "Take 2 from row 1");
  await expect(status(find)).toContainText("Right. That leaves 3, 9, 10");

  const match = await figure(page, "final-match");
  await press(match, "Show the bundles");
  await expect(match.getByText("twos", { exact: true })).toBeVisible();
  await press(match, "Take 2 from row 3");
  await expect(status(match)).toContainText("You win!");
});
