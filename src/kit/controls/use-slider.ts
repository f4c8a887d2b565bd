import { type ComponentProps, type PointerEvent, useRef, useState } from "react";
import { useLive } from "../frame/use-live";
import { isShortcut } from "./shortcut";

interface Slider {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  readonly onChange: (value: number) => void;
  /** The width of one step where a drag begins. Measure it on screen: Present scales a figure. */
  readonly stepAt: (event: PointerEvent) => number | undefined;
}

const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  Home: -Infinity,
  End: Infinity,
};

/** Makes any drawing a slider over whole numbers. `held` follows a drag between them. */
export function useSlider(slider: Slider): {
  held: number | undefined;
  props: ComponentProps<"div">;
} {
  const { label, value, least, most, onChange, stepAt } = slider;
  const live = useLive();
  const grab = useRef<{ x: number; value: number; step: number }>(undefined);
  const [held, setHeld] = useState<number>();
  const within = (next: number): number => Math.min(most, Math.max(least, next));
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
        const step = stepAt(event);
        if (event.button !== 0 || !step) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        grab.current = { x: event.clientX, value, step };
      },
      onPointerMove({ clientX }) {
        if (grab.current === undefined) return;
        const next = within(grab.current.value + (clientX - grab.current.x) / grab.current.step);
        setHeld(next);
        onChange(Math.round(next));
      },
      onPointerUp: release,
      onPointerCancel: release,
      onKeyDown(event) {
        const step = STEPS[event.key];
        if (step === undefined || isShortcut(event)) return;
        event.preventDefault();
        onChange(within(value + step));
      },
    },
  };
}
