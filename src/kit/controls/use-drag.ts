import { type ComponentProps, type PointerEvent, useRef, useState } from "react";
import { useLive } from "../frame/use-live";
import { onKeys } from "./keys";

interface Drag {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  readonly onChange: (value: number) => void;
  /** The width of one unit where a drag begins. Measure it on screen: Present scales a figure. */
  readonly unitAt: (event: PointerEvent) => number | undefined;
}

/** Makes any drawing a slider over whole numbers. `held` follows a drag between them. */
export function useDrag(drag: Drag): { held: number | undefined; props: ComponentProps<"div"> } {
  const { label, value, least, most, onChange, unitAt } = drag;
  const live = useLive();
  const grab = useRef<{ x: number; value: number; unit: number }>(undefined);
  const [held, setHeld] = useState<number>();
  const within = (next: number): number => Math.min(most, Math.max(least, next));
  const moveTo = (next: number): void => onChange(Math.round(within(next)));
  const release = (): void => {
    grab.current = undefined;
    setHeld(undefined);
  };

  return {
    held,
    props: {
      role: "slider",
      tabIndex: live ? 0 : undefined,
      "aria-disabled": !live || undefined,
      "aria-label": label,
      "aria-valuemin": least,
      "aria-valuemax": most,
      "aria-valuenow": value,
      onPointerDown(event) {
        const unit = unitAt(event);
        if (event.button !== 0 || !unit) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        grab.current = { x: event.clientX, value, unit };
      },
      onPointerMove({ clientX }) {
        if (grab.current === undefined) return;
        const next = within(grab.current.value + (clientX - grab.current.x) / grab.current.unit);
        setHeld(next);
        moveTo(next);
      },
      onPointerUp: release,
      onPointerCancel: release,
      onKeyDown: onKeys({
        step: (across, down) => moveTo(value + across - down),
        home: () => moveTo(least),
        end: () => moveTo(most),
      }),
    },
  };
}
