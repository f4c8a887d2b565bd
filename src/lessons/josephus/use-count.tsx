import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { wholeField } from "@/solver/input/fields";
import { Button } from "@/kit/controls/Button";
import { useResets } from "@/kit/frame/reset";
import type { FrameProps } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { useText } from "./text";

interface Count {
  /** How many numbers have left the circle. */
  readonly gone: number;
  readonly actions: ReactNode;
  readonly undo: FrameProps["undo"];
}

/** A count round the circle, stepped by the reader or left to run until `last` have gone. */
export function useCount(last: number, pauseAfter: (gone: number) => number): Count {
  const t = useText();
  const [gone, setGone] = useField("gone", wholeField(0, last), 0);
  const done = gone === last;
  useGoal(done);

  // A run belongs to one circle: a reset or a new size stops it.
  const circle = `${useResets()} ${last}`;
  const [run, setRun] = useState<string>();
  if (run !== undefined && (run !== circle || done)) setRun(undefined);
  const running = run === circle;

  const advance = useEffectEvent(() => setGone(gone + 1));
  const pause = pauseAfter(gone);
  useEffect(() => {
    if (!running) return undefined;
    const timer = setTimeout(() => advance(), pause);
    return () => clearTimeout(timer);
  }, [running, gone, pause]);

  const stepTo = (next: number): void => {
    setRun(undefined);
    setGone(next);
  };
  return {
    gone,
    undo: { possible: gone > 0, run: () => stepTo(gone - 1) },
    actions: (
      <>
        <Button kind="primary" onClick={() => stepTo(done ? 0 : gone + 1)}>
          {t(done ? "ring.again" : "ring.next")}
        </Button>
        <Button inactive={done} onClick={() => setRun(running ? undefined : circle)}>
          {t(running ? "ring.pause" : "ring.run")}
        </Button>
      </>
    ),
  };
}
