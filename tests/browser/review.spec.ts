import type { Page } from "@playwright/test";
import { writeLetter } from "@/state/friend/letter";
import { board, expectHeaps, status, stick } from "./board";
import { expect, test } from "./fixture";
import { button, visit } from "./reader";

test("a lost game is reviewed, kept, and played on from its slip", async ({ page }) => {
  await visit(page, "play/nim/?heaps=3,5,7&moves=3-3,1-2,2-5,3-3");
  const figure = page.locator("#board");
  await figure.getByText("Moves (4)").click();
  await expect(figure.getByRole("listitem").first()).toHaveText("You: take 3 from row 3");
  await stick(figure, 1, 1).click();

  const review = figure.locator("[data-review]");
  await expect(review).toContainText("You stood to win until move 1.");
  await expect(review.locator("[data-slip]")).toHaveCount(1);
  await expect(review).toContainText("Better: take 1 from row 1.");
  await expect(review).toContainText("a bundle of 2 without one");
  await button(review, "Play on from here").press("Enter");
  await expectHeaps(figure, "3,5,7");
  await expect(board(figure).locator(":focus")).toHaveCount(1);
  await button(figure, "Undo").click();
  await expect(review).toBeVisible();

  await page.goto("play/");
  await page.getByRole("link", { name: /Nim: 3, 5, 7.*Lost · 1 slip/ }).click();
  await expect(review.locator("[data-slip]")).toHaveCount(1);
  await expect(button(review, "Play on from here")).toBeInViewport();
});

for (const [path, id] of [
  ["play/nim/?heaps=1,2&moves=1-1,2-2", "#board"],
  ["lessons/sticks/?challenge.moves=4-7,3-5,2-2,2-1,1-1", "#challenge"],
] as const) {
  test(`a review's link speaks of its sender, until the reader plays: ${id}`, async ({ page }) => {
    await visit(page, path);
    const figure = page.locator(id);
    await expect(figure).toContainText("You lost");
    await figure
      .locator("[data-review]")
      .getByRole("button", { name: /^Move 2/ })
      .click();
    const route = await button(figure, "Link to this review").getAttribute("data-target");

    await visit(page, route!);
    await expect(figure).toContainText("The sender lost");
    await expect(figure.locator("[data-review]")).not.toContainText(/\byou\b/i);
    await button(figure, "Play again").click();
    await expect(figure.locator("[data-side=you]")).toHaveText("You");
    await expect(page).not.toHaveURL(/by=/);
  });
}

test("Discover mode keeps the opening's verdict until it is asked for", async ({ page }) => {
  await visit(page, "play/nim/?heaps=1,2&moves=1-1,2-2&spoilers=off");
  const review = page.locator("[data-review]");
  await expect(review).toContainText("By move 3 the game was decided, and nobody slipped");
  await button(review, "Show the opening and the reasons").click();
  await expect(review.locator("[data-slip]")).toHaveCount(1);
});

test("two devices play by link, and an old link loses nothing", async ({
  page: ana,
  newVisitor,
}) => {
  const ben = await newVisitor();
  const table = (page: Page) => page.locator("#friend");
  const sent = (page: Page) => page.getByLabel("The link to send").inputValue();

  await visit(ana, "play/nim/?heaps=2,2");
  await ana.getByRole("link", { name: "Play a friend elsewhere" }).click();
  await ana.getByLabel("Your name").fill("<b>=1+1");
  await button(ana, "Send the invitation").click();
  const invitation = await sent(ana);

  await ben.goto(invitation);
  await ben.getByLabel("Your name").fill("Ben");
  await button(ben, "I start").click();
  await stick(table(ben), 2, 1).click();
  await expect(button(ben, "Send your move")).toBeVisible();
  await ben.reload();
  await expect(status(table(ben))).toContainText("<b>=1+1 to move.");
  await button(ben, "Send your move").click();
  const reply = await sent(ben);

  await ben.goto(invitation);
  await expect(ben.getByRole("alert")).toContainText("That link is an old one");
  await expectHeaps(table(ben), "0,2");

  const bensOther = await newVisitor();
  await bensOther.goto(reply);
  await button(bensOther, "I am Ben").press("Enter");
  await expect(bensOther.getByText("Waiting for <b>=1+1.")).toBeVisible();
  await expect(stick(table(bensOther), 2, 2)).toBeDisabled();

  await ana.goto(reply);
  await expect(status(table(ana))).toContainText("Ben took 2 from row 1");
  await expect(ana.getByText(/^(Hint|Analysis)$/)).toHaveCount(0);
  await stick(table(ana), 2, 2).click();
  await button(ana, "Send your move").click();
  await ben.goto(await sent(ana));
  await expect(status(table(ben))).toContainText("<b>=1+1 wins!");
  await expect(ben.locator("[data-review]")).toContainText("Nobody slipped");
});

test("a game by link shows its Nim heaps only once it is over", async ({ page }) => {
  const position = { heaps: "3", code: "0.77", play: "normal" };
  const kayles = { game: "octal", position, names: ["Ana", "Ben"], opener: 1 } as const;
  const help = page.getByRole("radiogroup", { name: "Nim heaps" });
  for (const [moves, turn, switches] of [
    ["1-1", 1, 0],
    ["1-1,1-2", 2, 1],
  ] as const) {
    await page.goto(`play/octal/${writeLetter({ ...kayles, id: moves, turn, played: { moves } })}`);
    await button(page, "I am Ana").click();
    await expect(page.getByText(`Moves (${turn})`)).toBeVisible();
    await expect(help).toHaveCount(switches);
  }
});
