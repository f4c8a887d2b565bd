import type { Locator, Page } from "@playwright/test";
import { gameOf } from "@/solver/game";
import { nim } from "@/solver/games/nim/rules";
import {
  type Strategy,
  bestIn,
  board,
  expectHeaps,
  heapsOf,
  playToEnd,
  status,
  stick,
  timid,
} from "../board";
import { expect, test } from "../fixture";
import { button, copyLink, option, pressTool, visit } from "../reader";

const LESSON = "lessons/sticks/";

const solved = (figure: Locator): Locator => figure.locator("[data-solved]");

/** A move that throws a win away. */
const slip: Strategy = (position) =>
  [...nim.moves(position)].find(
    (move) => gameOf(nim, "misere").outcome(nim.apply(position, move)) === "N",
  )!;

async function open(page: Page, id: string, query = ""): Promise<Locator> {
  await visit(page, `${LESSON}${query}#${id}`);
  return page.locator(`#${id}`);
}

test("the prose counts the openings", async ({ page }) => {
  await visit(page, LESSON);
  // A first move of k sticks leaves 16 − k replies: 16² − (1 + 6 + 15 + 28).
  await expect(page.locator("article")).toContainText("206 ways");
  await expect(page.locator("#careless")).toContainText("16 possible first moves");
});

test.describe("the bets", () => {
  test("open the replay once both are placed, give nothing away, and are kept", async ({
    page,
  }) => {
    await visit(page, `${LESSON}?read=steps#bets`);
    const [loses, wins] = [page.locator("#bet-loses"), page.locator("#bet-wins")];
    await button(loses, "The first player").click();
    await expect(status(loses)).toHaveText("Your bet is placed.");
    await expect(page.locator("#replay")).toBeHidden();
    await button(wins, "The second player").click();
    await expect(status(wins)).toHaveText("Your bet is placed.");
    await expect(page.locator("#replay")).toBeVisible();

    await visit(page, `${LESSON}?read=steps#bets`);
    await expect(loses.getByRole("button", { pressed: true })).toHaveText("The first player");
    await expect(wins.getByRole("button", { pressed: true })).toHaveText("The second player");
    await expect(page.locator("#replay")).toBeVisible();
  });

  test("can be skipped", async ({ page }) => {
    await visit(page, `${LESSON}?read=steps#bets`);
    for (let bet = 0; bet < 2; bet++) await button(page, "Show me").click();
    await expect(page.locator("#replay")).toBeVisible();
    const bet = page.locator("#bet-wins");
    await expect(status(bet)).toContainText("Skipped. A later lesson has the answer");
    await expect(bet.getByRole("button", { pressed: true })).toHaveCount(0);
    await button(bet, "The first player").click();
    await expect(status(bet)).toHaveText("Your bet is placed.");
  });

  test("work where storage is blocked", async ({ page }) => {
    await page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      }),
    );
    await visit(page, `${LESSON}?read=steps#bets`);
    for (const bet of ["#bet-loses", "#bet-wins"])
      await button(page.locator(bet), "The first player").click();
    await expect(page.locator("#replay")).toBeVisible();
  });
});

test.describe("the replay", () => {
  test("marks the sample's last chance, from which the game can still be won", async ({ page }) => {
    const replay = await open(page, "replay");
    await expect(replay).toContainText("A game lost to a careless computer.");
    await expect(status(replay)).toContainText("Move 3 was your last chance.");
    await playToEnd(replay, bestIn("misere"));
    await expect(status(replay)).toContainText("You win!");

    await replay.getByRole("button", { name: /^Move 5\./ }).click();
    await button(replay, "Play on from here").click();
    await expect(status(replay)).toContainText("By move 5 it was already too late.");
    await expectHeaps(replay, "1,2,3,0");
  });

  test("shows the reader's own defeat, and a link carries it", async ({ page, newVisitor }) => {
    const replay = await open(page, "replay");
    const challenge = page.locator("#challenge");
    await option(challenge, "Who starts", "Computer").click();
    // One good move, then a bad one: the second turn is the last chance.
    const strategies = [bestIn("misere"), slip];
    const faced = await playToEnd(challenge, (position) => (strategies.shift() ?? timid)(position));
    await expect(replay).toContainText("The last game that you lost.");
    await expect(status(replay)).toContainText("Move 4 was your last chance.");

    const student = await newVisitor();
    await visit(student, (await copyLink(page, "replay")).href);
    await expectHeaps(student.locator("#replay"), faced[1]!.join());
  });

  test("has a loss from the home page, and keeps its opening secret until the bet is settled", async ({
    page,
  }) => {
    await visit(page, "?puzzle.opponent=perfect&puzzle.moves=4-7,3-3,2-3,3-2");
    await stick(page.locator("#puzzle"), 1, 1).click();
    await expect(page.locator("[data-review]")).toContainText("By move 3 the game was decided");
    const replay = await open(page, "replay");
    await expect(replay).toContainText("The last game that you lost.");
    await expect(status(replay)).toContainText("By move 3 it was already too late.");
    await expect(button(replay, "Move 1. You moved.")).toBeVisible();

    await page.evaluate(() =>
      localStorage.setItem("last-stick:progress", '{"version":2,"settled":["bet-loses"]}'),
    );
    await open(page, "replay");
    await expect(status(replay)).toContainText("By move 1 it was already too late.");
  });

  test("refuses a link to an unfinished game", async ({ page }) => {
    const replay = await open(page, "replay", "?replay.game=1-1,2-1");
    await expect(page.getByRole("alert")).toContainText("“replay.game” could not be used");
    await expect(replay).toContainText("A game lost to");
  });

  test("stays hidden in Discover mode, until asked for", async ({ page }) => {
    await open(page, "practice", "?spoilers=off");
    const replay = page.locator("#replay");
    await expect(replay.getByText("This figure gives an answer away.")).toBeVisible();
    await expect(board(replay)).toBeHidden();
    await button(replay, "Show it").click();
    await expect(board(replay)).toBeVisible();
  });
});

test.describe("the exercises", () => {
  test("one row: leave a single stick, and the device remembers", async ({ page }) => {
    const figure = await open(page, "last-row");
    await stick(figure, 4, 1).click();
    await expect(status(figure)).toContainText("Right. That leaves 1");
    await expect(solved(figure)).toBeVisible();
    await figure.getByText("Why?").click();
    await expect(figure).toContainText("because the last stick has just been taken");
    await expect
      .poll(() => page.evaluate(() => localStorage.getItem("last-stick:progress")))
      .toContain("sticks#last-row");

    await pressTool(figure, "Another");
    await expect(solved(figure)).toHaveCount(0);
    const [fresh = 0] = await heapsOf(figure);
    expect(fresh).not.toBe(5);
    await stick(figure, fresh - 1, 1).click();
    await expect(solved(figure)).toBeVisible();
  });

  test("singles: a wrong move is refuted on the board, with its working", async ({ page }) => {
    const figure = await open(page, "singles");
    await stick(figure, 3, 3).click();
    await expect(status(figure)).toContainText("Not that one.");
    expect((await heapsOf(figure)).sort()).toEqual([0, 0, 1]);
    await expect(solved(figure)).toHaveCount(0);
    await figure.getByText("Why?").click();
    await expect(figure).toContainText("because every move leaves the other player");

    await button(figure, "Try again").click();
    await stick(figure, 2, 3).click();
    await expect(status(figure)).toContainText("Right. That leaves 1, 1, 1");
  });

  test("hints come one at a time, and end in the answer", async ({ page }) => {
    const figure = await open(page, "singles");
    await expect(figure).not.toContainText("nobody has a choice");
    await button(figure, "Hint").click();
    await expect(figure).toContainText("nobody has a choice");
    await button(figure, "Next hint").click();
    await expect(figure).not.toContainText("Take 2 from row 3");
    await button(figure, "Answer").click();
    await expect(figure).toContainText("Take 2 from row 3.");
    await pressTool(figure, "Reset");
    await expect(figure).not.toContainText("nobody has a choice");
  });

  test("any hope: “No move wins” is right at 2, 2 and refuted at 2, 3", async ({ page }) => {
    const figure = await open(page, "any-hope");
    await button(figure, "No move wins").click();
    await expect(status(figure)).toContainText("Right. 2, 2 is losing");
    await expect(solved(figure)).toBeVisible();

    await open(page, "any-hope", "?any-hope.heaps=2,3");
    await button(figure, "No move wins").click();
    await expect(status(figure)).toContainText("There is a winning move.");
    await expectHeaps(figure, "2,2");
    await expect(solved(figure)).toHaveCount(0);
  });

  test("the small match: lost from the wrong seat, and won from the right one", async ({
    page,
  }) => {
    const figure = await open(page, "small-match");
    await option(figure, "Who starts", "Computer").click();
    await playToEnd(figure, bestIn("misere"));
    await expect(figure).toContainText("2, 5 is winning for whoever starts.");
    await expect(solved(figure)).toHaveCount(0);

    await option(figure, "Who starts", "You").click();
    await playToEnd(figure, bestIn("misere"));
    await expect(status(figure)).toContainText("You win!");
    await expect(solved(figure)).toBeVisible();
  });
});
