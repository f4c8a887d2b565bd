/** Reading and playing a board of rows. Each helper takes the `<figure>` that holds the board. */
import { type Locator, expect } from "@playwright/test";
import { THINKING_MS } from "@/match/use-match";
import { gameOf } from "@/solver/game";
import { nim } from "@/solver/games/nim/rules";
import type { Rows, Take } from "@/solver/rows";
import type { Play } from "@/solver/ruleset";
import { button } from "./reader";

export function board(figure: Locator): Locator {
  return figure.locator("[data-heaps]");
}

export function status(figure: Locator): Locator {
  return figure.getByRole("status");
}

export async function heapsOf(figure: Locator): Promise<number[]> {
  return (await board(figure).getAttribute("data-heaps"))!.split(",").map(Number);
}

export async function expectHeaps(figure: Locator, heaps: string): Promise<void> {
  await expect(board(figure)).toHaveAttribute("data-heaps", heaps);
}

/** The button of a move. Its row counts from 1, as on the page. */
export function stick(figure: Locator, take: number, row: number): Locator {
  return button(figure, `Take ${take} from row ${row}`);
}

/** A way of making a move. */
export type Hand = (figure: Locator, move: Take) => Promise<void>;

export const byMouse: Hand = (figure, { row, take }) => stick(figure, take, row + 1).click();

export const byTouch: Hand = async (figure, { row, take }) => {
  await stick(figure, take, row + 1).tap();
  await button(figure, `Take ${take}`).tap();
};

/** Arrow keys and Enter. The focus must be on the board already, and it never moves it there. */
export const byKeyboard: Hand = async (figure, { row, take }) => {
  const { keyboard } = figure.page();
  const cursor = board(figure).locator("button:focus");
  for (let presses = 0; presses < 120; presses++) {
    const name = await cursor.getAttribute("aria-label");
    const [atTake = 0, atRow = 0] = name!.match(/\d+/g)!.map(Number);
    if (atRow !== row + 1) await keyboard.press(atRow > row + 1 ? "ArrowUp" : "ArrowDown");
    else if (atTake !== take) await keyboard.press(atTake < take ? "ArrowLeft" : "ArrowRight");
    else return keyboard.press("Enter");
  }
  throw new Error(`The arrow keys never reach “Take ${take} from row ${row + 1}”`);
};

export type Strategy = (position: Rows) => Take;

/** One stick from the first row that has any. */
export const timid: Strategy = ({ heaps }) => ({ row: heaps.findIndex(Boolean), take: 1 });

/** The solver's move in Nim, where one wins. */
export function bestIn(play: Play): Strategy {
  return (position) => gameOf(nim, play).winningMoves(position, 1)[0] ?? timid(position);
}

/** Until the page is left, the computer replies at once. Every other wait keeps its length. */
export function skipThinking(figure: Locator): Promise<void> {
  return figure.page().evaluate((thinking) => {
    const wait = setTimeout;
    const hurried = (run: () => void, delay?: number, ...args: []) =>
      wait(run, delay === thinking ? 0 : delay, ...args);
    Object.assign(window, { setTimeout: hurried });
  }, THINKING_MS);
}

/** Plays against the computer until no stick is left. Returns the positions that the reader faced. */
export async function playToEnd(
  figure: Locator,
  strategy: Strategy,
  hand: Hand = byMouse,
): Promise<number[][]> {
  await skipThinking(figure);
  const faced: number[][] = [];
  const toMove = board(figure).locator("button:enabled:not([aria-disabled])");
  const over = async (): Promise<boolean> => !(await heapsOf(figure)).some(Boolean);
  for (;;) {
    await expect
      .poll(async () => (await toMove.count()) > 0 || over(), { intervals: [25, 100] })
      .toBe(true);
    if (await over()) return faced;
    const heaps = await heapsOf(figure);
    faced.push(heaps);
    await hand(figure, strategy({ heaps }));
    await expect(board(figure)).not.toHaveAttribute("data-heaps", heaps.join(","));
  }
}
