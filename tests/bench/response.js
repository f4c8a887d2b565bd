// Measurements of input to paint: from an event's own timestamp to the end of the next frame.
// The Event Timing API would not do, since it leaves out pointer moves.
import { openFolds, untilHydrated } from "./weight.js";

const MOVES_PER_BOARD = 2;
/** How long a finger takes to reach a button, and how long it rests there. */
const REACH_MS = 400;
const PRESS_MS = 80;
const DRAG = { steps: 8, stepPx: 22 };

/** Opens a lesson with everything unfolded, so that all that can follow an input does. */
async function openLesson(page, path) {
  await page.goto(path);
  await untilHydrated(page);
  await page.waitForFunction(() => !document.querySelector(".input[data-input]:not(:has(input))"));
  await openFolds(page);
  await page.waitForTimeout(1000);
}

/**
 * Milliseconds from the next event of this type, which `act` causes, to the end of the next frame
 * (`paint`), which shows the number or the sticks, and of the one after (`follow`), which shows the rest.
 */
async function timed(page, type, act) {
  await page.evaluate((awaited) => {
    const frameEnd = () =>
      new Promise((ended) => {
        // The top priority, so that the clock is read before any work that the page has put off.
        const read = () =>
          scheduler.postTask(() => ended(performance.now()), { priority: "user-blocking" });
        requestAnimationFrame(read);
      });
    window.painted = new Promise((resolve) => {
      const start = async ({ timeStamp }) => {
        const paint = (await frameEnd()) - timeStamp;
        resolve({ paint, follow: (await frameEnd()) - timeStamp });
      };
      addEventListener(awaited, start, { capture: true, once: true });
    });
  }, type);
  await act();
  return page.evaluate(() => window.painted);
}

/** A time for each step that changed a number, as every number in the prose is dragged to and fro. */
export async function dragTimes(page, path) {
  await openLesson(page, path);
  const times = [];
  for (const box of await page.locator("[data-input] [role=spinbutton]:visible").all()) {
    await box.hover();
    const { x, y, width, height } = await box.boundingBox();
    await page.mouse.down();
    const out = Array.from({ length: DRAG.steps }, (_, step) => step + 1);
    for (const step of [...out, ...out.map((back) => DRAG.steps - back)]) {
      const before = await box.inputValue();
      const time = await timed(page, "pointermove", () =>
        page.mouse.move(x + width / 2 + step * DRAG.stepPx, y + height / 2),
      );
      if ((await box.inputValue()) !== before) times.push(time);
    }
    await page.mouse.up();
  }
  return times;
}

/** A time for each step as a part of a figure, such as a slider's handle, is dragged to and fro. */
export async function figureDragTimes(page, path, selector) {
  await openLesson(page, path);
  const handle = page.locator(selector).first();
  await handle.hover();
  await page.waitForTimeout(500);
  const { x, y, width, height } = await handle.boundingBox();
  const reading = () => handle.evaluate((part) => part.ariaValueNow ?? part.dataset.turn);
  const opening = await reading();
  await page.mouse.down();
  const times = [];
  let moved = false;
  for (let step = 1; step <= 4 * DRAG.steps; step++) {
    const across = Math.sin((step * Math.PI) / (2 * DRAG.steps)) * DRAG.steps * DRAG.stepPx;
    const to = [x + width / 2 + across, y + height / 2];
    times.push(await timed(page, "pointermove", () => page.mouse.move(...to)));
    moved ||= (await reading()) !== opening;
  }
  await page.mouse.up();
  if (!moved) throw new Error(`Dragging ${selector} changed nothing in ${path}.`);
  return times;
}

/** A time for each of the first few moves on every board of rows. */
export async function moveTimes(page, path) {
  await openLesson(page, path);
  const times = [];
  for (const board of await page.locator("[data-heaps]:visible").all()) {
    const stick = board.locator("button[data-take='1']:not([aria-disabled])").first();
    for (let move = 0; move < MOVES_PER_BOARD && (await stick.isVisible()); move++) {
      await stick.hover();
      await page.mouse.down();
      times.push(await timed(page, "click", () => page.mouse.up()));
      // Long enough for the computer to reply.
      await page.waitForTimeout(900);
    }
  }
  return times;
}

/** The same by touch, where one tap chooses the sticks and another, on Take, makes the move. */
export async function tapTimes(page, path) {
  await openLesson(page, path);
  const finger = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    finger.send("Input.dispatchTouchEvent", { type, touchPoints });
  const tap = async (target, block) => {
    await target.evaluate((part, where) => part.scrollIntoView({ block: where }), block);
    await page.waitForTimeout(REACH_MS);
    const { x, y, width, height } = await target.boundingBox();
    await touch("touchStart", [{ x: x + width / 2, y: y + height / 2 }]);
    await page.waitForTimeout(PRESS_MS);
    return timed(page, "touchend", () => touch("touchEnd", []));
  };
  const times = { choices: [], takes: [] };
  for (const figure of await page.locator("figure:has([data-stick]):visible").all()) {
    const stick = figure.locator("button[data-take='1']:not([aria-disabled])").first();
    const take = figure.getByRole("button", { name: "Take 1", exact: true });
    for (let move = 0; move < MOVES_PER_BOARD && (await stick.isVisible()); move++) {
      times.choices.push(await tap(stick, "center"));
      if (!(await take.isVisible())) break;
      times.takes.push(await tap(take, "nearest"));
      await page.waitForTimeout(900);
    }
  }
  return times;
}

/** The longest wait between two turns of the event loop, as each figure is seen and its work is done. */
export async function longestTask(page, path) {
  await openLesson(page, path);
  await page.evaluate(() => {
    window.longest = 0;
    let last = performance.now();
    setInterval(() => {
      window.longest = Math.max(window.longest, performance.now() - last);
      last = performance.now();
    });
  });
  for (const figure of await page.locator("figure").all()) {
    await figure.evaluate((element) => element.scrollIntoView());
    const showAll = figure.getByRole("button", { name: "Show all" });
    if (await showAll.isVisible()) await showAll.click();
    await page.waitForTimeout(300);
    await page.waitForFunction(() => !document.querySelector("figure progress"), null, {
      polling: 200,
    });
  }
  if (page.workers().length === 0) throw new Error(`No table was computed in ${path}.`);
  return page.evaluate(() => window.longest);
}
