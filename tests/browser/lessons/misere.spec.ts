import type { Locator, Page } from "@playwright/test";
import { expect, test } from "../fixture";

async function open(page: Page, id: string, query = ""): Promise<Locator> {
  await page.goto(`lessons/misere/${query}#${id}`);
  await page.locator(`#${id} [data-frame][data-live]`).waitFor();
  return page.locator(`#${id}`);
}

const press = (within: Locator, name: string): Promise<void> =>
  within.getByRole("button", { name, exact: true }).click();
const status = (figure: Locator): Locator => figure.getByRole("status");

test("the nim-sum loses from 1, 1, 2, and the map shows how little changes", async ({ page }) => {
  const first = await open(page, "one-move");
  await press(first, "Take 4 from row 1");
  await expect(status(first)).toContainText("Right.");

  const advice = page.locator("#advice");
  await expect(advice.locator("tfoot td").last()).not.toHaveCSS("color", "rgb(29, 95, 168)");
  await press(advice, "Follow the nim-sum");
  await expect(advice.locator("[data-heaps]")).toHaveAttribute("data-heaps", /^(0,1|1,0),0$/);
  await press(advice, "Follow the nim-sum");
  await expect(status(advice)).toContainText("The computer wins.");
  const betterMove = page.getByText("The winning move is to leave");
  await expect(betterMove).toBeHidden();
  await press(advice, "Play again");
  await press(advice, "Take 1 from row 3");
  await expect(status(advice)).toContainText("The computer took");
  await advice
    .getByRole("button", { name: /^Take 1 from/ })
    .first()
    .click();
  await expect(betterMove).toBeVisible();

  const map = page.locator("#map");
  await expect(map).toBeHidden();
  await press(page.locator("#how-many"), "All 384");
  await map.getByRole("radio", { name: "loses" }).check();
  await expect(status(map)).toContainText("16 marks have turned over");
  await press(map, "Show one that turned");
  await expect(status(map)).toContainText("1, 1, 1, 1 is winning");
  await map.getByRole("application").press("ArrowLeft");
  await expect(status(map)).toContainText("1, 1, 1, 0 is losing");
  await press(page.locator("#in-common"), "No row longer than one stick");
  await expect(status(page.locator("#in-common"))).toHaveText("Right.");
});

test("the proof runs on the reader's rows, and the bets are settled", async ({ page }) => {
  await page.addInitScript(() => {
    const bets = { "bet-loses": "first", "bet-wins": "second" };
    localStorage.setItem("last-stick:progress", JSON.stringify({ version: 1, bets }));
  });
  const run = await open(page, "run", "?map.at=1,3,5,7");
  await run.getByLabel("Your own rows").fill("2 2");
  await press(run, "Set");
  await press(run, "Take 1 from row 1");
  await expect(status(run)).toContainText("The moment is yours.");
  await press(run, "Follow the strategy");
  await press(run, "Choose at random");
  await expect(status(run)).toContainText("You win.");

  await expect(status(page.locator("#map"))).toContainText("face down");
  for (const name of [/stick wins/, /stick loses/]) {
    await page.locator("#face-down").getByRole("button", { name }).click();
  }
  await expect(page.locator("[data-bet=bet-loses]")).toContainText("That bet is lost.");
  await expect(page.locator("[data-bet=bet-wins]")).toContainText("you were right");
  await expect(status(page.locator("#map"))).toContainText("1, 3, 5, 7 is losing");
});

test("exercises refute a wrong answer and accept the right one", async ({ page }) => {
  const trap = await open(page, "trap");
  await press(trap, "1");
  await expect(status(trap)).toContainText("It escapes.");
  await press(trap, "0");
  await expect(status(trap)).toContainText("Right. 1, 1, 1, 0 is losing");
  await press(page.locator("#mend"), "Take 5 from row 4");
  await expect(status(page.locator("#mend"))).toContainText("Right.");
  await press(page.locator("#find"), "Take 2 from row 3");
  await expect(status(page.locator("#find"))).toContainText("Right.");
});

test("winning the last match opens the card, which prints alone", async ({ page }) => {
  const query = "?last-match.first=computer&last-match.moves=4-7,3-3,2-3";
  const match = await open(page, "last-match", query);
  await expect(match.getByRole("button", { name: /Undo|Hint/ })).toHaveCount(0);
  await press(match, "Take 2 from row 3");
  await expect(match.getByText("You beat the perfect computer.")).toBeVisible();

  await expect(page.locator("#card").getByRole("button", { name: "Reset" })).toHaveCount(0);
  await page.evaluate(() => (window.print = () => undefined));
  await press(page.locator("#card"), "Print the card");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("main")).toBeHidden();
  await expect(page.getByText("How to win at Nim").filter({ visible: true })).toHaveCount(1);
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect(page.locator("main")).toBeVisible();
});

test("the last match, lost from the winning seat, says where it slipped", async ({ page }) => {
  const moves = "3-2,1-1,4-7,2-1,3-1,2-1,3-1,2-1,3-1";
  const query = `?last-match.play=normal&last-match.first=computer&last-match.moves=${moves}`;
  const match = await open(page, "last-match", query);
  await expect(status(match)).toContainText("The computer wins.");
  await match.getByText("What went wrong?").click();
  await expect(match).toContainText(
    /You could still have won from .* you chose to take 1 from row/,
  );
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the map outlines the positions that change", async ({ page }) => {
    await page.goto("lessons/misere/");
    await expect(page.locator("#map [class*=turned]").first()).toHaveCSS("opacity", "1");
  });
});
