import { useEffect, useEffectEvent, useState } from "react";
import { useResets } from "@/kit/frame/reset";

interface Run {
  readonly running: boolean;
  readonly setRunning: (running: boolean) => void;
}

/** Calls `tick` every `pause` ms while running. A reset, or a new `subject`, stops the run. */
export function useRun(subject: string, pause: number, tick: () => void): Run {
  const current = `${useResets()} ${subject}`;
  const [run, setRun] = useState<string>();
  if (run !== undefined && run !== current) setRun(undefined);
  const running = run === current;

  const onTick = useEffectEvent(tick);
  useEffect(() => {
    if (!running) return undefined;
    const timer = setInterval(() => onTick(), pause);
    return () => clearInterval(timer);
  }, [running, pause]);
  return { running, setRunning: (next) => setRun(next ? current : undefined) };
}
