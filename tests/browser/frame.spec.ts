/** What every frame promises: no press loses work or the focus, and one press is one move. */
import type { Locator, Page } from "@playwright/test";
import { board, byTouch, expectHeaps, status, stick } from "./board";
import { PHONE, expect, test } from "./fixture";
import { button, centreOf, option, unfold, visit } from "./reader";

// A second press must land while the first one still moves.
test.use({ animationSpeed: 1 });

async function play(page: Page, query: string): Promise<Locator> {
  await visit(page, `play/${query}`);
  return page.locator("#board");
}

/** Real touches, stamped `gaps` ms after one another however slowly they are sent. */
async function tapsAt(
  page: Page,
  point: { x: number; y: number },
  gaps: readonly number[],
): Promise<void> {
  const device = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  for (const gap of [0, ...gaps]) {
    timestamp += gap / 1000;
    await device.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [point],
      timestamp,
    });
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    // A move is made once its first frame has been painted.
    await page.evaluate(async () => {
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    });
  }
}

async function taps(target: Locator, gaps: readonly number[]): Promise<void> {
  await tapsAt(target.page(), await centreOf(target), gaps);
}

test("Play again leaves the focus on the board, with a cursor only for keys", async ({ page }) => {
  const figure = await play(page, "nim/?heaps=2&opponent=friend&moves=1-2");
  await button(figure, "Play again").click();
  await expect(board(figure).locator(":focus")).toHaveCount(1);
  await expect(page.locator(":focus-visible")).toHaveCount(0);
  await button(figure, "Undo").click();
  await button(figure, "Play again").press("Enter");
  await expect(board(figure).locator(":focus-visible")).toHaveCount(1);
});

test("Undo takes back Reset, the switches and Set, and then the moves", async ({ page }) => {
  const figure = await play(page, "nim/?heaps=1,3,5,7&opponent=friend&moves=4-7");
  const box = page.getByLabel("Sticks in each row", { exact: true });
  const set = async (text: string): Promise<void> => {
    await box.fill(text);
    await button(page, "Set").click();
  };
  await set("1 3 5 7");
  await expectHeaps(figure, "1,3,5,0");
  for (const [discard, left] of [
    [() => button(figure, "Reset").click(), "1,3,5,7"],
    [() => option(page, "The last stick", "loses").click(), "1,3,5,7"],
    [() => set("4, 400"), "4,400"],
  ] as const) {
    await discard();
    await expectHeaps(figure, left);
    await button(figure, "Undo").click();
    await expectHeaps(figure, "1,3,5,0");
  }
  await expect(option(page, "The last stick", "wins")).toBeChecked();
  await expect(box).toHaveValue("1, 3, 5, 7");
  await button(figure, "Undo").click();
  await expectHeaps(figure, "1,3,5,7");
  await expect(button(figure, "Undo")).toBeHidden();
});

test("a match that allows no taking back still undoes a Reset", async ({ page }) => {
  await visit(page, "lessons/misere/?last-match.moves=4-7,3-3#last-match");
  const figure = page.locator("#last-match");
  await button(figure, "Reset").click();
  await button(figure, "Undo").click();
  await expectHeaps(figure, "1,3,2,0");
  await expect(button(figure, "Undo")).toHaveCount(0);
});

test("Reset leaves a shared number alone while another game needs it", async ({ page }) => {
  await visit(page, "lessons/one-row/?P=10&play.moves=1-1,1-1&any.moves=1-1,1-1");
  await unfold(page);
  await button(page.locator("#any"), "Reset").click();
  await expectHeaps(page.locator("#any"), "10");
  await expectHeaps(page.locator("#play"), "8");
});

test("a frame is quiet at rest, and a win, a loss and the endings differ", async ({ page }) => {
  const figure = await play(page, "nim/?heaps=2");
  const looks = (): Promise<string[]> =>
    figure.evaluate((root) =>
      [
        root.querySelector("[data-stage]")!,
        root.querySelector("[role=status]")!.parentElement!,
      ].map((part) => getComputedStyle(part).backgroundColor),
    );
  await expect(figure.locator(".button:visible")).toHaveText(["Hint", ""]);
  const [normal, atRest] = await looks();
  await stick(figure, 2, 1).click();
  await expect(figure.getByText("You won")).toBeVisible();
  await expect(figure.locator("[data-side=you] > i")).toHaveCSS("width", "14px");
  const [, won] = await looks();
  await option(page, "The last stick", "loses").click();
  await stick(figure, 2, 1).click();
  await expect(figure.getByText("You lost")).toBeVisible();
  const [misere, lost] = await looks();
  expect(misere).not.toBe(normal);
  expect(new Set([atRest, won, lost]).size).toBe(3);
});

test("one wrong answer leaves a way to try again, and a hint", async ({ page }) => {
  await visit(page, "lessons/wythoff/?find.heaps=3,4&find.moves=1-0#find");
  const figure = page.locator("#find");
  await expect(status(figure)).toContainText("Not that one.");
  await expect(figure.locator(".button:visible")).toHaveText(["Try again", "Hint", ""]);
});

test("a mouse moves the queen in one click", async ({ page }) => {
  const figure = await play(page, "wythoff/?heaps=4,4&opponent=friend");
  await figure.getByRole("application").scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await figure.getByRole("application").boundingBox())!;
  await page.mouse.click(x + width * 0.01, y + height * 0.99);
  await expect(status(figure)).toContainText("Player 1 wins!");
});

test("on a phone, Take is on the screen however tall the board", async ({ newVisitor }) => {
  const page = await newVisitor(PHONE);
  const figure = await play(page, "nim/?heaps=30,30,30,30,30,30,30,30");
  await stick(figure, 30, 1).tap();
  await expect(button(figure, "Take 30")).toBeInViewport({ ratio: 1 });
});

for (const [press, gaps] of [
  ["tap", []],
  ["double tap", [150]],
] as const) {
  test(`a ${press} on a stick at the screen's edge leaves it chosen and in view`, async ({
    newVisitor,
  }) => {
    const page = await newVisitor(PHONE);
    const figure = await play(page, "nim/?heaps=1,3,5,7&opponent=friend");
    const first = stick(figure, 7, 4);
    // Where the footer will rise, and with it the button.
    await page.setViewportSize({ width: 360, height: 480 });
    await first.evaluate((element) => element.scrollIntoView({ block: "end" }));
    const { x, y, width, height } = (await first.boundingBox())!;
    await tapsAt(page, { x: x + width / 2, y: y + height / 2 }, gaps);
    await expect
      .poll(() =>
        first.evaluate((element) => {
          const { x, bottom, width } = element.getBoundingClientRect();
          return document.elementFromPoint(x + width / 2, bottom - 2) === element;
        }),
      )
      .toBe(true);
    await expectHeaps(figure, "1,3,5,7");
    await expect(button(figure, "Take 7")).toBeInViewport({ ratio: 1 });
  });
}

test("taps leave no keyboard cursor, and put away a box and the menu", async ({ newVisitor }) => {
  const page = await newVisitor(PHONE);
  await visit(page, "play/nim/?heaps=3,5&opponent=friend");
  const figure = page.locator("#board");
  const lifted = figure.locator("[data-state=lifted]");
  await byTouch(figure, { row: 1, take: 1 });
  await expectHeaps(figure, "3,4");
  await expect(page.locator(":focus-visible").or(lifted)).toHaveCount(0);

  await stick(figure, 1, 1).focus();
  await page.keyboard.press("ArrowLeft");
  await stick(figure, 3, 2).tap();
  await expect(lifted).toHaveCount(3);

  await page.getByRole("textbox").first().tap();
  await stick(figure, 1, 1).tap();
  await expect(lifted).toHaveCount(1);
  await expect(page.locator("input:focus")).toHaveCount(0);

  await page.locator("[data-site-menu] summary").tap();
  await stick(figure, 4, 2).tap();
  await expect(page.locator("[data-site-menu]")).not.toHaveAttribute("open");
});

test("a press on a stick, or a finger on Take, ends what is moving", async ({ newVisitor }) => {
  const page = await newVisitor(PHONE);
  const figure = await play(page, "nim/?opponent=friend");
  for (const control of [stick(figure, 2, 2), button(figure, "Take 2")]) {
    const motions = await page.evaluateHandle(() =>
      [1, Infinity].map((iterations) => document.body.animate([], { duration: 1e6, iterations })),
    );
    await control.tap();
    const states = await motions.evaluate((all) => all.map(({ playState }) => playState));
    expect(states).toEqual(["finished", "running"]);
  }
});

for (const [place, first] of [
  ["", "challenge"],
  ["#singles", "singles"],
]) {
  test(`#${first} works before any other figure of sticks/${place}`, async ({ page }) => {
    await page.addInitScript(() => {
      new MutationObserver(([change]) => {
        window.name ||= (change!.target as Element).closest("figure")!.id;
      }).observe(document, { subtree: true, attributeFilter: ["data-live"] });
    });
    await visit(page, `lessons/sticks/${place}`);
    expect(await page.evaluate(() => window.name)).toBe(first);
  });
}

test("a tap enlarges a fine map round the square that it chose", async ({ newVisitor }) => {
  const page = await newVisitor(PHONE);
  await visit(page, "lessons/wythoff/");
  const figure = page.locator("figure:has([data-zoom])").last();
  const map = figure.getByRole("application");
  const columns = Number(await figure.locator("[data-columns]").getAttribute("data-columns"));
  const square = async (): Promise<number> => (await map.boundingBox())!.width / columns;
  const { x, y } = await centreOf(map);
  await page.touchscreen.tap(x + 40, y - 40);
  await expect.poll(square).toBeGreaterThanOrEqual(24);
  const chosen = await status(figure).textContent();
  await page.touchscreen.tap(x + 40, y - 40);
  await button(figure, "Whole map").tap();
  await expect(status(figure)).toHaveText(chosen!);
  expect(await square()).toBeLessThan(24);
});

test("the form of /play/ is applied as a whole, and says when it is not", async ({ page }) => {
  const figure = await play(page, "fibonacci/");
  const [heaps, cap] = [page.getByRole("textbox").first(), page.getByRole("textbox").last()];
  await heaps.fill("3, 4");
  await expect(page.getByText("Not on the board yet.")).toBeVisible();
  await heaps.press("Enter");
  await expect(page.getByRole("alert")).toContainText("Give one.");
  await expect(cap).toHaveAttribute("aria-invalid", "true");
  await cap.fill("2");
  await button(page, "Set").click();
  await expectHeaps(figure, "3,4");
  await expect(figure).toContainText("Take up to 2 now.");
  await expect(page.getByText(/Give one|Not on the board/)).toHaveCount(0);
});

test.describe("between friends, one move is made by", () => {
  test("a double click, or a held key", async ({ page }) => {
    const figure = await play(page, "one-row/?heaps=20&opponent=friend");
    await button(figure, "Take 2").dblclick({ delay: 80 });
    await stick(figure, 1, 1).click();
    await expectHeaps(figure, "17");
    for (let repeats = 0; repeats < 3; repeats++) {
      await page.keyboard.down("Enter");
      await expectHeaps(figure, "16");
    }
    await page.keyboard.up("Enter");
    await page.keyboard.press("Enter");
    await expect(page).toHaveURL(/moves=1-2,1-1,1-1,1-1$/);
  });

  test("a double tap, while a slower tap is the friend's", async ({ newVisitor }) => {
    const page = await newVisitor({ ...PHONE, isMobile: true });
    const figure = await play(page, "one-row/?heaps=20&opponent=friend");
    await taps(button(figure, "Take 2"), [150, 900]);
    await expect(status(figure)).toHaveText("Player 2 took 2, leaving 16. Player 1 to move.");
  });
});
