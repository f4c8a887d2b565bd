/** On a game's own page: the computer is told to start, and the link and the analysis follow. */
import figure from "@content/strings/en/figure.json" with { type: "json" };
import play from "@content/strings/en/play.json" with { type: "json" };
import { stopClock, until } from "./clock";
import { press } from "./controls";
import { betweenFrames } from "./stage";
import { Visit, isShown } from "./visit";

const LONGEST_WAIT_MS = 15_000;
const VERDICT = /for the player to move \(you\)/;

/** Throws if one of them does not. It leaves the game as it found it. */
export function letComputerOpen(): Promise<void> {
  const room = document.querySelector<HTMLElement>("astro-island:has(#board)")!;
  const visit = new Visit(room, Math.random);
  const board = room.querySelector("#board [data-heaps]");
  if (!board || !isShown(board) || board.clientHeight === 0) visit.fail("no board is shown");

  const pressFor = async (name: string, result: string, came: () => boolean): Promise<void> => {
    if (!(await press(visit, name))) visit.fail(`there is no “${name}”`);
    if (!(await until(came, LONGEST_WAIT_MS))) visit.fail(`${result} never comes`);
  };
  // A move may leave the heaps as they were, as a pass does, but the link always records it.
  const hasMoved = (): boolean => /[?&]moves=/.test(location.search);
  const isJudged = (): boolean =>
    [...room.querySelectorAll("details[open]")].some((fold) => VERDICT.test(fold.textContent));

  stopClock();
  return betweenFrames(async () => {
    await pressFor(figure["first.computer"], "the link to its move", hasMoved);
    await pressFor(play.analysis, "the verdict", isJudged);
    await pressFor(play.analysis, "the closing of the analysis", () => !isJudged());
    await pressFor(figure["first.you"], "the link to a new game", () => !hasMoved());
  });
}
