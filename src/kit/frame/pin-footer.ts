import { lastLift, spendPress } from "../boards/double-press";
import { reducedMotion } from "../steps/reduced-motion";

/** How far a stick or a piece may reach below the finger that pressed it. */
const REACH_PX = 64;

/** Scrolls what was pressed out from under the footer, and as much more of the drawing as fits. */
function uncover(footer: HTMLElement, stage: Element): void {
  const pressed = lastLift()?.clientY;
  if (pressed === undefined) return;
  const { top, bottom } = stage.getBoundingClientRect();
  const edge = innerHeight - footer.offsetHeight;
  const needed = Math.min(pressed + REACH_PX, bottom) - edge;
  if (pressed < top || pressed > bottom || needed <= 0) return;
  // The second half of a double tap would land on the button that confirms.
  spendPress();
  scrollBy({
    top: Math.max(needed, Math.min(bottom - edge, top)),
    behavior: reducedMotion() ? "auto" : "smooth",
  });
}

/** Keeps a frame's footer on the screen while a move waits to be confirmed. */
export function pinFooter(footer: HTMLElement, stage: Element): void {
  const waiting = footer.querySelector("[data-confirm]:not([aria-disabled])") !== null;
  const pinned = footer.hasAttribute("data-pinned");
  footer.toggleAttribute("data-pinned", waiting);
  if (waiting && !pinned) uncover(footer, stage);
}
