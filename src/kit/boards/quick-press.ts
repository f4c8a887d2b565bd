import type { MouseEvent, Touch, TouchEvent } from "react";
import { endMotion } from "./end-motion";

interface Handlers {
  readonly onClick: () => void;
  readonly onMouseDown: (press: MouseEvent) => void;
  readonly onTouchStart: (touch: TouchEvent) => void;
  readonly onTouchEnd: (lift: TouchEvent) => void;
}

/** A finger that travels further is left to the browser, which may find that it was scrolling. */
const STILL_PX = 8;

let landed: Touch | undefined;

function isTap({ cancelable, touches, changedTouches }: TouchEvent): boolean {
  const lifted = changedTouches[0];
  if (!cancelable || touches.length > 0 || !landed || !lifted) return false;
  return Math.hypot(lifted.screenX - landed.screenX, lifted.screenY - landed.screenY) < STILL_PX;
}

/**
 * Makes a button act as soon as a finger lifts, and leave the focus where it is. To turn a tap into
 * a click and move the focus, a slow phone would first search the page three times.
 */
export function quickPress(act: () => void): Handlers {
  return {
    onClick: act,
    onMouseDown: (press) => press.preventDefault(),
    onTouchStart({ changedTouches }) {
      landed = changedTouches[0];
      endMotion();
    },
    onTouchEnd(lift) {
      if (!isTap(lift) || lift.currentTarget.matches(":disabled, [aria-disabled]")) return;
      lift.preventDefault();
      act();
    },
  };
}
