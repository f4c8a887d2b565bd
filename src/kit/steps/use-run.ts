import { useEffect, useEffectEvent } from "react";
import { useMoment } from "./use-moment";

export interface Run {
  readonly running: boolean;
  readonly setRunning: (running: boolean) => void;
}

/** Calls `tick` every `pause` ms while running. A reset, or a new `subject`, stops the run. */
export function useRun(subject: unknown, pause: number, tick: () => void): Run {
  const [running, setRunning] = useMoment(subject, false);
  const onTick = useEffectEvent(tick);
  useEffect(() => {
    if (!running) return undefined;
    const timer = setInterval(() => onTick(), pause);
    return () => clearInterval(timer);
  }, [running, pause]);
  return { running, setRunning };
}
