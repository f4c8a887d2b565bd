/** The /play/ pages of the games that are searched, and so answered by the worker. */
import type { Locator } from "@playwright/test";
import { expectHeaps, status, stick } from "./board";
import { PHONE, expect, test } from "./fixture";
import { button, option, visit } from "./reader";

const analysisIn = (figure: Locator) => figure.locator("details", { hasText: /^Analysis/ });

test.describe("on a phone", () => {
  test.use({ ...PHONE, reducedMotion: "reduce" });

  for (const [link, verdict, more] of [
    ["subtraction/?set=2,3&heaps=4", "winning", "Take 3."],
    ["subtraction/?set=1,3&heaps=4", "losing", "Grundy value is 0"],
    ["subtraction/?set=1,3,4&heaps=1000000000000000", "winning", "Take 4."],
    ["octal/?code=0.77&heaps=4&play=misere", "losing", "Every move"],
    ["octal/?code=0.77&heaps=4,4&play=misere", "winning", "Some move"],
    ["turn-cap/?limit=k&heaps=2,3", "winning", "Some move"],
    ["cash/?heaps=14&set=1,3,4&cash=10,10", "losing", "Every move"],
    ["fibonacci/?heaps=13", "losing", "Grundy value is 0"],
  ]) {
    test(`${link} is ${verdict}`, async ({ page }) => {
      await visit(page, `play/${link}`);
      await page.getByText("Analysis").click();
      const analysis = analysisIn(page.locator("#board"));
      await expect(analysis).toContainText(`This position is ${verdict}`);
      await expect(analysis).toContainText(more);
    });
  }
});

test("a hint is a legal move, and the game ends with sticks left", async ({ page }) => {
  await visit(page, "play/subtraction/?set=2,3&heaps=4");
  const figure = page.locator("#board");
  await expect(stick(figure, 1, 1)).toHaveCount(0);
  await button(figure, "Hint").click();
  await button(figure, "Answer").click();
  await expect(figure.getByRole("listitem").last()).toHaveText("Take 3. That leaves 1.");
  await stick(figure, 3, 1).click();
  await expect(status(figure)).toContainText("No move is left. You win!");
});

test("a game too large to draw is played by editing its heaps, or by pressing a listed move", async ({
  page,
}) => {
  await visit(page, "play/graph/?edges=AB,BC,CA&heaps=25,30,21&opponent=friend");
  const figure = page.locator("#board");
  await figure.getByRole("textbox", { name: "AB" }).fill("21");
  await figure.getByRole("textbox", { name: "BC" }).fill("22");
  await expect(status(figure)).toContainText("take 4 from AB and 8 from BC");
  await button(figure, "Confirm").click();
  await expectHeaps(figure, "21,22,21");
  await figure.getByText("Analysis").click();
  await button(figure, "Take 1 from BC.").click();
  await expectHeaps(figure, "21,21,21");
});

test("a scoring game has no ending, and its aids count the points in hand", async ({ page }) => {
  await visit(page, "play/scoring-nim/?heaps=5,4,2&bonus=3&opponent=friend&moves=1-4&play=misere");
  const figure = page.locator("#board");
  await expect(page.getByRole("radiogroup", { name: "Whoever cannot move" })).toHaveCount(0);
  await button(figure, "Hint").click();
  await expect(figure).toContainText("you finish behind by 2.");
  await figure.getByText("Analysis").click();
  await expect(analysisIn(figure)).toContainText("the lead changes by +2 from here");
  await expect(analysisIn(figure)).toContainText("Take 1 from row 2.");

  const bonus = page.getByLabel("Bonus for the last stick");
  await bonus.fill("-0,5");
  await bonus.press("Enter");
  await expect(figure).toContainText("a fine of 0.5");
  await expect(analysisIn(figure)).toContainText("ahead by 2.5");
});

test("a bad formula, or fields that do not go together, cost no game", async ({ page }) => {
  await visit(page, "play/maximum/?heaps=9&opponent=friend&moves=1-2");
  const limit = page.getByLabel("Limit, as a formula in n");
  await limit.fill("n^2");
  await limit.press("Enter");
  await expect(page.getByRole("alert")).toContainText(/character 2.*xor.*\*\*/);
  await expectHeaps(page.locator("#board"), "7");

  await visit(page, "play/fibonacci/?heaps=3,4");
  await expect(page.getByRole("alert")).toContainText("“heaps” could not be used");
  await expectHeaps(page.locator("#board"), "20");
});

test("a link is a query, and editing one box keeps the others", async ({ page }) => {
  const handles = page.getByRole("textbox", { name: /handles/i });
  const crosscaps = page.getByRole("textbox", { name: /crosscaps/i });
  await visit(page, "play/surfaces/?crosscaps=3");
  await expect(crosscaps).toHaveValue("3");
  await expect(handles).toHaveValue("");

  await handles.fill("4 1");
  await handles.press("Enter");
  await expect(page).toHaveURL(/handles=4,1/);
  await expect(crosscaps).toHaveValue("3");

  await visit(page, "play/surfaces/");
  await crosscaps.fill("2");
  await crosscaps.press("Enter");
  await expect(page).toHaveURL(/crosscaps=2/);
  await page.reload();
  await expect(crosscaps).toHaveValue("2");
  await expect(handles).toHaveValue("4, 1");
});

test("a long search can be cancelled, and ends in a refusal rather than a guess", async ({
  page,
}) => {
  await visit(page, "play/octal/?heaps=90,91,92,93&code=0.137&play=misere");
  const figure = page.locator("#board");
  await figure.getByText("Analysis").click();
  await expect(figure.getByRole("progressbar")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(1);
  await button(figure, "Cancel").click();
  await expect(figure).toContainText("Cancelled.");
  await expect.poll(() => page.workers().length).toBe(0);
  await button(figure, "Try again").click();
  await expect(figure.getByRole("alert")).toContainText("too large to search", { timeout: 80_000 });
});

test("undo while the worker thinks drops its reply", async ({ page }) => {
  await page.clock.install();
  await visit(page, "play/subtraction/?set=1,3,4&heaps=18");
  const figure = page.locator("#board");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await stick(figure, 1, 1).click();
  await button(figure, "Undo").click();
  await page.clock.resume();
  await stick(figure, 3, 1).click();
  await expectHeaps(figure, "14");
  await expect(status(figure)).toContainText("The computer took 1");
});

test("a computer whose search is stopped says so, and a friend can take its seat", async ({
  page,
}) => {
  await visit(page, "play/octal/?heaps=90,91,92,93&code=0.137&play=misere&first=computer");
  const figure = page.locator("#board");
  await button(figure, "Cancel").click();
  await expect(status(figure)).toContainText("The computer has no move to offer.");
  await option(page, "Opponent", "A friend").check();
  await expect(status(figure)).toContainText("Player 1 to move.");
});

test("two boxes that only go together can be changed one after the other", async ({ page }) => {
  await visit(page, "play/graph/?edges=AB,BC&heaps=1,2");
  const [edges, weights] = [page.getByLabel("Edges, such as"), page.getByLabel("Weight of each")];
  await edges.fill("AB, BC, CA");
  await edges.press("Enter");
  await expect(page.getByRole("alert")).toContainText("one weight for each edge");
  await weights.fill("3, 4, 5");
  await weights.press("Enter");
  await expectHeaps(page.locator("#board"), "3,4,5");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a yes or no is set with a switch", async ({ page }) => {
  await visit(page, "play/pass/?heaps=1,2");
  await page.getByText("Analysis").click();
  const analysis = analysisIn(page.locator("#board"));
  await expect(analysis).toContainText("This position is losing");
  await option(page, "The pass is unused", "No").check();
  await expect(analysis).toContainText("This position is winning");
});
