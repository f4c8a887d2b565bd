import type { Locator, Page } from "@playwright/test";
import { expect, test } from "../fixture";
import { visit } from "../reader";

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

test("snaps are played, judged and shelved, and bundles cancel", async ({ page }) => {
  await visit(page, "lessons/nim-sum/?read=steps#own-rule");
  const ownRule = await figure(page, "own-rule");
  await expect(ownRule.getByRole("img")).toHaveText("a = 2b = 3c = 5");

  const snap = await figure(page, "snap");
  await press(snap, "Snap into 2 and 4");
  await expect(board(snap)).toHaveAttribute("data-heaps", "2,4,6");
  await expect(snap.getByRole("button", { name: "Take 1 from row 1" })).toBeFocused();
  await press(snap, "Is it fair?");
  await expect(status(snap)).toHaveText("Fair: 2, 4, 6 is losing for the player to move.");

  await snap.getByRole("radio", { name: "Row of 2: snaps left to test" }).check();
  await press(snap, "Snap into 1 and 1", "Take 2 from row 3");
  await snap
    .getByRole("button", { name: /^Take 1/, disabled: false })
    .and(page.locator("[tabindex='0']"))
    .waitFor();
  await page.keyboard.press("Enter");
  await expect(status(snap)).toContainText("You win! Not fair: 1, 1, 2 is winning");
  await expect(snap.getByRole("radio", { name: "Row of 2: no fair snap" })).toBeChecked();
  await press(snap, "Fill the shelf");
  await expect(snap.getByRole("radio", { name: "no fair snap" })).toHaveCount(3);

  const showingSizes = [
    page.getByText("The doubling goes on"),
    ...["#digits", "#write-a-row", "#calculator"].map((id) => page.locator(id)),
  ];
  for (const shown of showingSizes) await expect(shown).toBeHidden();
  await press(page.locator("#next-row"), "9");

  const partners = await figure(page, "partners");
  await partners.getByRole("radio", { name: "2, 3, 5" }).check();
  await press(partners, "Snap them all", "Find partners");
  for (const shown of showingSizes) await expect(shown).toBeHidden();
  await press(partners, "Cancel the pairs");
  await expect(status(partners)).toContainText("A bundle of 4 stands alone");
  await expect(page.locator("#digits")).toBeVisible();
  await press(page.locator("[data-frontier]"), "Show me");

  await expect(page.locator("#write-a-row")).toBeVisible();
  await expect(page.getByText("You have just written a number in")).toBeHidden();
  await press(await figure(page, "write-a-row"), "Bundle of 8", "Bundle of 4", "Bundle of 1");
  await expect(status(page.locator("#write-a-row"))).toContainText("is written 1101");
  await expect(page.getByText("You have just written a number in")).toBeVisible();
  for (const shown of showingSizes) await expect(shown).toBeVisible();

  await press(page.locator("#which-row"), "The row of 5");
  for (const [id, answer, steps] of [
    ["cover-a-row", "The longest row is no help", ["Cover row 1", "Cover row 2", "Cover row 3"]],
    ["every-move", "every move breaks the balance", ["Try them all"]],
    [
      "repair",
      "some move restores the balance",
      ["Pick a column", "Pick a row", "Lift the bundle", "Mend the rest"],
    ],
  ] as const) {
    await expect(page.getByText(answer)).toBeHidden();
    await expect(page.getByText("Put the halves together")).toBeHidden();
    await press(await figure(page, id), ...steps);
    await expect(page.getByText(answer)).toBeVisible();
  }
  await expect(page.getByText("Put the halves together")).toBeVisible();
});

test("the digits follow the sentence, and the calculator is exact", async ({ page }) => {
  await visit(page, "lessons/nim-sum/?rows=3,4,9#digits");
  const digits = await figure(page, "digits");
  await expect(digits.getByText("row 3", { exact: true })).toBeVisible();
  await expect(status(digits)).toContainText("The eights, fours and twos do not pair off.");
  await press(digits, "Take 2 from row 3");
  await expect(status(digits)).toContainText("Every bundle has a partner.");

  const calculator = await figure(page, "calculator");
  await enter(calculator, "18446744073709551617, 1");
  await expect(status(calculator)).toContainText("18446744073709551616");
  await enter(calculator, "1.5");
  await expect(calculator.getByRole("alert")).toContainText("decimal point");
  await enter(calculator, Array<string>(200).fill("9".repeat(100)).join());
  await expect(status(calculator)).toContainText("The nim-sum is 0");
});

test("the method and both halves of the proof run on any rows", async ({ page }) => {
  await page.goto("lessons/nim-sum/#practice");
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
  await press(match, "Take 2 from row 3");
  await expect(status(match)).toContainText("You win!");
});
