/** From the home page to the end of the course, losing as well as winning, with no mouse. */
import type { Locator, Page } from "@playwright/test";
import contents from "@content/contents.json" with { type: "json" };
import { type Hand, bestIn, board, byKeyboard, byTouch, playToEnd, status } from "./board";
import { PHONE, expect, test } from "./fixture";
import { button, option, tabTo, untilLive, visit } from "./reader";

const COURSE = contents.find(({ part }) => part === "course")!.lessons;

interface Reader {
  readonly hand: Hand;
  readonly press: (control: Locator) => Promise<void>;
  readonly letComputerStart: (figure: Locator) => Promise<void>;
  readonly reachBoard: (figure: Locator) => Promise<void>;
}

/** Whoever starts 1, 3, 5, 7 loses, so the reader loses once, and then changes seats. */
async function loseThenWin(figure: Locator, reader: Reader): Promise<void> {
  await reader.reachBoard(figure);
  await playToEnd(figure, bestIn("misere"), reader.hand);
  await expect(status(figure)).toContainText("The computer wins.");
  await reader.press(button(figure, "Play again"));
  await expect(board(figure).locator(":focus")).toHaveCount(1);

  await reader.letComputerStart(figure);
  await expect(status(figure)).toContainText("The computer took");
  await reader.reachBoard(figure);
  await playToEnd(figure, bestIn("misere"), reader.hand);
  await expect(status(figure)).toContainText("You win!");
}

async function takeCourse(page: Page, reader: Reader): Promise<void> {
  await visit(page, "");
  await reader.press(page.locator(`main a[href$="lessons/${COURSE[0]}/"]`).first());
  for (const slug of COURSE) {
    await page.waitForURL(`**/lessons/${slug}/`);
    await untilLive(page);
    const frontier = page.locator("[data-frontier]");
    if (slug === "one-row") await reader.press(button(frontier, "Show the whole lesson"));
    if (slug === "misere") {
      await loseThenWin(page.locator("#last-match"), reader);
      await expect(page.locator("#card")).toBeVisible();
    }
    // The first lesson is taken step by step, and the rest whole.
    while ((await frontier.count()) > 0) await reader.press(button(frontier, "Show me"));
    await reader.press(page.locator("a[rel=next]"));
  }
  await expect(page).not.toHaveURL(new RegExp(COURSE.at(-1)!));
}

test("the course by keyboard alone", async ({ page }) => {
  await takeCourse(page, {
    hand: byKeyboard,
    reachBoard: (figure) => tabTo(board(figure)),
    async press(control) {
      await tabTo(control);
      await page.keyboard.press("Enter");
    },
    async letComputerStart(figure) {
      await tabTo(figure.getByRole("radiogroup", { name: "Who starts" }), "Shift+Tab");
      await page.keyboard.press("ArrowRight");
    },
  });
});

test("the course by touch", async ({ newVisitor }) => {
  await takeCourse(await newVisitor({ ...PHONE, isMobile: true }), {
    hand: byTouch,
    reachBoard: (figure) => expect(board(figure)).toBeVisible(),
    async press(control) {
      // Any sooner after a move, and in the same place, it would be half of a double tap.
      await control.page().waitForTimeout(350);
      await control.tap();
    },
    letComputerStart: (figure) => option(figure, "Who starts", "Computer").tap(),
  });
});
