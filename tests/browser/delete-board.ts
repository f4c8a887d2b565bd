/** Playing the board of the delete games. */
import { type Locator, expect } from "@playwright/test";
import type { Carving } from "@/solver/families/deleting/pieces";
import type { DeleteRules } from "@/solver/families/deleting/rules";
import { firstOf, gameOf } from "@/solver/game";
import { board, expectHeaps, heapsOf, status } from "./board";
import { button } from "./reader";

export type Hand = "click" | "tap" | "keys";

/** The names of the buttons that mark a move. */
function places(rules: DeleteRules, heaps: number[], move: Carving): string[] {
  const { discards } = rules.cutting(heaps.length);
  const cuts = move.flatMap((pieces, row) => {
    let at = 0;
    return pieces
      .slice(0, -1)
      .map((piece) =>
        discards
          ? `Throw away stick ${piece + 1} of heap ${row + 1}`
          : `Cut heap ${row + 1} after stick ${(at += piece)}`,
      );
  });
  const strikes = heaps.flatMap((heap, row) =>
    move[row]!.length === 0 ? `${heap}: delete heap ${row + 1}` : [],
  );
  return move.some((pieces) => pieces.length === 1) ? [...cuts, ...strikes] : cuts;
}

/** Marks a place by arrows and Enter. The focus must be on the board already. */
async function markByKeys(figure: Locator, name: string): Promise<void> {
  const { keyboard } = figure.page();
  const names = await board(figure)
    .getByRole("button")
    .evaluateAll((all) => all.map((place) => place.ariaLabel));
  await keyboard.press("Home");
  for (let step = 0; step < names.indexOf(name); step++) await keyboard.press("ArrowRight");
  await expect(button(figure, name)).toBeFocused();
  await keyboard.press("Enter");
}

/** Plays both sides of a match between friends, as well as they can be played, to its end. */
export async function playOut(figure: Locator, rules: DeleteRules, hand: Hand): Promise<void> {
  const game = gameOf(rules, "normal");
  let heaps = await heapsOf(figure);
  const winner = game.outcome({ heaps }) === "N" ? 1 : 2;
  if (hand === "keys") await board(figure).locator('[tabindex="0"]').focus();
  while (!game.isOver({ heaps })) {
    const move = game.winningMoves({ heaps }, 1)[0] ?? firstOf(rules.moves({ heaps }), 3).at(-1)!;
    for (const name of places(rules, heaps, move)) {
      await (hand === "keys" ? markByKeys(figure, name) : button(figure, name)[hand]());
    }
    await (hand === "keys"
      ? figure.page().keyboard.press("Enter")
      : button(figure, "Confirm")[hand]());
    heaps = [...rules.apply({ heaps }, move).heaps];
    await expectHeaps(figure, heaps.join(","));
  }
  await expect(status(figure)).toContainText(`Player ${winner} wins!`);
}
