import { type ComponentProps, type PointerEvent, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { afterPaint } from "@/state/after-paint";
import type { Field } from "@/solver/input/fields";
import { realField } from "@/solver/input/reals";
import { onKeys } from "@/kit/controls/keys";
import { useField } from "@/kit/frame/use-field";

/** The bonus moves in quarters, which a double holds exactly. */
const STEP = 0.25;

const bonusField: Field<number> = { read: (raw) => Number(realField.read(raw)), write: String };

function settled(value: number, reach: number): number {
  return Math.max(-reach, Math.min(reach, Math.round(value / STEP) * STEP)) + 0;
}

export interface Bonus {
  readonly value: number;
  readonly reach: number;
  /** Shows a bonus that is being dragged, or goes back to the one in the link. */
  readonly follow: (value: number | undefined) => void;
  readonly keep: (value: number) => void;
}

/** A bonus within `reach` of 0. A drag stays in the figure, and reaches the link when it ends. */
export function useBonus(initial: number, reach: number): Bonus {
  const [kept, keep] = useField("bonus", bonusField, initial, "setting");
  const [followed, follow] = useState<number>();
  return { value: settled(followed ?? kept, reach), reach, follow, keep };
}

interface Drag {
  /** Where the handle is, which may be a frame ahead of the rest of the figure. */
  readonly at: number;
  /** For the area that spans the bonuses, and for the handle inside it. */
  readonly area: ComponentProps<"div">;
  readonly handle: ComponentProps<"div">;
}

export function useBonusDrag({ value, reach, follow, keep }: Bonus): Drag {
  const [held, hold] = useState<number>();
  const grabbed = useRef<DOMRect>(undefined);
  const latest = useRef<number>(undefined);
  const at = held ?? value;
  const under = ({ clientX }: PointerEvent, { left, width }: DOMRect): number =>
    settled(((2 * (clientX - left)) / width - 1) * reach, reach);
  const dragTo = (bonus: number): void => {
    if (bonus === latest.current) return;
    latest.current = bonus;
    // React would otherwise put a pointer's move off until after the next frame.
    flushSync(() => hold(bonus));
    afterPaint(() => follow(latest.current));
  };
  const nudge = (by: number): void => keep(settled(at + by, reach));
  const release = (): void => {
    grabbed.current = undefined;
    latest.current = undefined;
    hold(undefined);
    follow(undefined);
  };

  return {
    at,
    area: {
      onPointerDown(event) {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        grabbed.current = event.currentTarget.getBoundingClientRect();
        // A finger may yet turn out to be scrolling.
        if (event.pointerType === "mouse") dragTo(under(event, grabbed.current));
      },
      onPointerMove(event) {
        if (grabbed.current) dragTo(under(event, grabbed.current));
      },
      onPointerUp(event) {
        if (grabbed.current) keep(under(event, grabbed.current));
        release();
      },
      onPointerCancel: release,
    },
    handle: {
      role: "slider",
      "aria-valuemin": -reach,
      "aria-valuemax": reach,
      "aria-valuenow": at,
      onKeyDown: onKeys({
        step: (across, down) => nudge((across - down) * STEP),
        home: () => keep(-reach),
        end: () => keep(reach),
        other: { PageDown: () => nudge(-1), PageUp: () => nudge(1) },
      }),
    },
  };
}
