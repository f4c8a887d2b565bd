import { type DOMAttributes, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { Keys } from "@/kit/controls/keys";
import { type Showing, type View, showingOf, sightNear, tidied } from "./view";

/** A drag across the whole picture turns it this far. */
const SWEEP = 180;
/** Within so many degrees, a telling view pulls the solid in: gently in a drag, more on release. */
const PULL = { held: 2.5, released: 8 };
const KEY_STEP = 5;

const stepped = (angle: number, by: number): number =>
  KEY_STEP * (Math.round(angle / KEY_STEP) + by);

export interface Turntable {
  readonly resting: View;
  readonly onRest: (view: View) => void;
  /** Hears what the view shows during a drag, and `undefined` once it ends. */
  readonly onPass: (showing: Showing | undefined) => void;
}

interface Turning {
  readonly view: View;
  readonly moving: boolean;
  readonly keys: Keys;
  readonly handlers: DOMAttributes<HTMLElement>;
}

/** A view that the reader turns by dragging or by the arrow keys. */
export function useTurning({ resting, onRest, onPass }: Turntable): Turning {
  const [held, setHeld] = useState<View>();
  const grab = useRef<{ x: number; y: number; rate: number; from: View }>(undefined);
  const view = held ?? resting;

  const letGo = (): void => {
    grab.current = undefined;
    setHeld(undefined);
    onPass(undefined);
  };

  return {
    view,
    moving: held !== undefined,
    keys: {
      step: (across, down) =>
        onRest({ turn: stepped(view.turn, -across), tilt: stepped(view.tilt, down) }),
    },
    handlers: {
      onPointerDown({ button, currentTarget, pointerId, clientX, clientY }) {
        if (button !== 0) return;
        currentTarget.setPointerCapture(pointerId);
        const rate = SWEEP / currentTarget.getBoundingClientRect().width;
        grab.current = { x: clientX, y: clientY, rate, from: view };
      },
      onPointerMove({ clientX, clientY }) {
        if (grab.current === undefined) return;
        const { x, y, rate, from } = grab.current;
        const next = tidied({
          turn: from.turn - rate * (clientX - x),
          tilt: from.tilt + rate * (clientY - y),
        });
        const pulled = sightNear(next, PULL.held) ?? next;
        // React would otherwise draw a pointer move one frame late, and the browser would paint twice.
        flushSync(() => {
          setHeld(pulled);
          onPass(showingOf(pulled));
        });
      },
      onPointerUp() {
        if (held) onRest(sightNear(held, PULL.released) ?? held);
        letGo();
      },
      onPointerCancel: letGo,
    },
  };
}
