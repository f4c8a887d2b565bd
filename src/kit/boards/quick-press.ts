import type { MouseEvent, Touch, TouchEvent } from "react";
import { endMotion } from "./end-motion";

interface TouchHandlers {
  readonly onTouchStart: (touch: TouchEvent) => void;
  readonly onTouchEnd: (lift: TouchEvent) => void;
}

interface Handlers extends TouchHandlers {
  readonly onClick: () => void;
  readonly onMouseDown: (press: MouseEvent) => void;
}

/** A finger that travels further is left to the browser, which may find that it was scrolling. */
const STILL_PX = 8;

let landed: Touch | undefined;

function isTap({ cancelable, touches, changedTouches }: TouchEvent): boolean {
  const lifted = changedTouches[0];
  if (!cancelable || touches.length > 0 || !landed || !lifted) return false;
  // Only a click puts a phone's keyboard away, and takes what was typed.
  if (document.activeElement?.matches("input, textarea")) return false;
  return Math.hypot(lifted.screenX - landed.screenX, lifted.screenY - landed.screenY) < STILL_PX;
}

/**
 * Calls `act` as soon as a finger lifts from what `accepts` it, and leaves the focus where it is. To
 * turn a tap into a click and move the focus, a slow phone would first search the page three times.
 */
export function quickTap(
  accepts: (touch: TouchEvent) => boolean,
  act: (lift: TouchEvent) => void,
): TouchHandlers {
  return {
    onTouchStart(touch) {
      landed = touch.changedTouches[0];
      if (accepts(touch)) endMotion();
    },
    onTouchEnd(lift) {
      if (!isTap(lift) || !accepts(lift)) return;
      lift.preventDefault();
      act(lift);
    },
  };
}

/** The same for a button, which any other press works too. */
export function quickPress(act: () => void): Handlers {
  return {
    onClick: act,
    onMouseDown: (press) => press.preventDefault(),
    ...quickTap(({ currentTarget }) => !currentTarget.matches(":disabled, [aria-disabled]"), act),
  };
}
