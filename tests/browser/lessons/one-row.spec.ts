import type { Locator, Page } from "@playwright/test";
import { expect, test } from "../fixture";
import { visit } from "../reader";

const LESSON = "lessons/one-row/";

async function figure(page: Page, id: string): Promise<Locator> {
  await page.locator(`#${id} [data-frame][data-live]`).waitFor({ state: "attached" });
  return page.locator(`#${id}`);
}

async function press(within: Locator, name: string): Promise<void> {
  await within.getByRole("button", { name, exact: true }).click();
}

test("the reader watches, colours and folds", async ({ page }) => {
  await visit(page, `${LESSON}?read=steps&watch.step=10#watch`);
  const watch = await figure(page, "watch");
  await press(watch, "Step");
  await expect(watch.getByRole("status")).toHaveText("Game 1: Ada took the last stick. Ben wins.");
  await expect(watch.getByRole("img", { name: /Ben left 17, 13, 9, 5, 1/ })).toBeVisible();

  const colour = await figure(page, "colour");
  await colour.getByRole("button", { name: "Losing" }).click();
  await colour.getByRole("button", { name: "Losing" }).click();
  await expect(colour.getByRole("status")).toContainText("Take 1, and your opponent faces 1");
  await expect(page.locator("#fold")).toBeHidden();
  await press(colour, "Finish for me");

  const fold = await figure(page, "fold");
  const edge = fold.getByRole("slider");
  await expect(edge).toHaveAttribute("aria-valuenow", "6");
  await edge.press("ArrowRight");
  await edge.press("ArrowRight");
  await expect(fold.getByRole("status")).toContainText("at width 8, but in 2 columns");
  await expect(page.getByText("each step down the column")).toBeHidden();

  await edge.hover();
  const { x = 0, y = 0, width = 0 } = (await edge.boundingBox()) ?? {};
  await page.mouse.down();
  await page.mouse.move(x - 3.5 * width, y + 50, { steps: 4 });
  await page.mouse.up();
  await expect(fold.getByRole("status")).toContainText("At width 4, one column");
  await expect(page.getByText("each step down the column")).toBeVisible();
});

test("the experts end on a question, and the shifted column waits for the switch", async ({
  page,
}) => {
  await page.goto(`${LESSON}?watch.step=33#seven`);
  const watch = await figure(page, "watch");
  await expect(watch.getByRole("status")).toContainText("Ben wins all three games.");
  await expect(watch.locator("[data-look=ink]")).toHaveText(
    Array(3).fill(["17", "13", "9", "5", "1"]).flat(),
  );
  await expect(page.getByText("you would rather go second")).toBeVisible();
  await expect(page.getByText("you would have taken 2 of these seven")).toBeVisible();
  await expect(page.getByText("the spare sticks show at the end")).toBeHidden();

  await press(await figure(page, "seven"), "Take 3");
  const endings = await figure(page, "endings");
  await expect(endings).toBeVisible();
  await expect(page.getByText("The column shifts by one")).toBeHidden();
  await endings.getByRole("radio", { name: "wins" }).check();
  await expect(page.getByText("The column shifts by one")).toBeVisible();
});

test("a reply clears a group, and a wrong answer is refuted", async ({ page }) => {
  await visit(page, `${LESSON}?replies.first=computer&replies.moves=1-1#practice`);
  const replies = await figure(page, "replies");
  await expect(replies).toContainText("1 + ?");
  await press(replies, "Take 3");
  await expect(replies).toContainText("1 + 3");

  const six = await figure(page, "six");
  await press(six, "Take 2");
  await expect(six.getByRole("status")).toContainText("The computer took 3 and left you the last");

  const limit = await figure(page, "choose-limit");
  await press(limit, "3");
  await expect(limit.getByRole("status")).toContainText("The computer takes 2 and leaves 13");
  await press(limit, "6");
  await expect(limit.locator("[data-solved]")).toBeVisible();

  for (const [id, move] of [
    ["seven", "Take 3 from row 1"],
    ["find-move", "Take 4 from row 1"],
  ] as const) {
    const exercise = await figure(page, id);
    await press(exercise, move);
    await expect(exercise.locator("[data-solved]")).toBeVisible();
  }
});

test("the prose, the boards and the map share P and n", async ({ page }) => {
  await page.goto(`${LESSON}?P=30&n=4#map`);
  const map = await figure(page, "map");
  await expect(page.locator("#play [data-heaps]")).toHaveAttribute("data-heaps", "30");
  await expect(page.getByText("wins, by taking 4 and leaving 26")).toBeVisible();
  await map.getByRole("application").press("ArrowRight");
  await expect(map.getByRole("status")).toHaveText("31 sticks, limit 4: the second player wins.");
  await expect(page.locator("#any [data-heaps]")).toHaveAttribute("data-heaps", "31");
  await map
    .locator("[role=img]")
    .first()
    .click({ position: { x: 3, y: 3 } });
  await expect(map.getByRole("status")).toHaveText("1 stick, limit 1: the second player wins.");
});

test("the other ending shifts the column, and is the counting game", async ({ page }) => {
  await page.goto(`${LESSON}?counting.moves=1-3,1-1,1-4,1-1,1-4,1-1,1-4,1-2#counting`);
  const endings = await figure(page, "endings");
  await endings.getByRole("radio", { name: "wins" }).check();
  await expect(endings.getByRole("status")).toContainText("0, 4, 8, 12, 16");

  const counting = await figure(page, "counting");
  await press(counting, "Say 23");
  await expect(counting.getByRole("status")).toHaveText("You said 23. You win!");
});

test("a finished colouring lists the losing sizes, which a phone cannot all show", async ({
  page,
}) => {
  await page.goto("lessons/one-row/?colour.done=21&spoilers=off#colour");
  await expect(page.locator("#colour").getByRole("status")).toContainText(
    /1,\s5,\s9,\s13,\s17,\s21/,
  );
});
