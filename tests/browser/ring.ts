/** Playing on a ring of heaps. Each helper takes the `<figure>` that holds the board. */
import { type Locator, expect } from "@playwright/test";
import type { Game } from "@/solver/game";
import type { Ring, Takes } from "@/solver/families/ring/moves";
import { board, expectHeaps, heapsOf, skipThinking } from "./board";
import { button } from "./reader";

export type RingHand = (figure: Locator, move: Takes) => Promise<void>;

export function heap(figure: Locator, row: number): Locator {
  return figure.getByRole("button", { name: `Heap ${"ABCDEFGH"[row]}:` }).first();
}

export function pressing(press: "click" | "tap"): RingHand {
  return async (figure, { takes }) => {
    for (const [row, take] of takes.entries()) {
      for (let lifted = 0; lifted < take; lifted++) await heap(figure, row)[press]();
    }
    await button(figure, "Take")[press]();
  };
}

/** Arrow keys and Enter. The focus must be on the board already. */
export const byArrows: RingHand = async (figure, { takes }) => {
  const { keyboard } = figure.page();
  const cursor = await board(figure).getAttribute("aria-activedescendant");
  let at = Number(cursor!.at(-1));
  for (const [row, take] of takes.entries()) {
    if (take === 0) continue;
    for (; at !== row; at = (at + 1) % takes.length) await keyboard.press("ArrowRight");
    for (let lifted = 0; lifted < take; lifted++) await keyboard.press("ArrowUp");
  }
  await keyboard.press("Enter");
};

/** Plays the solver's moves against the computer, until the reader has taken the last stick. */
export async function winOnRing(
  figure: Locator,
  game: Game<Ring, Takes>,
  k: number,
  hand: RingHand,
): Promise<void> {
  await skipThinking(figure);
  for (;;) {
    await expect(board(figure)).toHaveAttribute("data-open");
    const ring = { heaps: await heapsOf(figure), k };
    const [move] = game.winningMoves(ring, 1);
    const left = game.rules.apply(ring, move!);
    await hand(figure, move!);
    if (game.isOver(left)) return expectHeaps(figure, left.heaps.join(","));
    await expect(board(figure)).not.toHaveAttribute("data-heaps", ring.heaps.join(","));
  }
}
