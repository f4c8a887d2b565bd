import { useEffect, useEffectEvent, useState } from "react";
import { Refusal } from "@/solver/refusal";
import { valueKey } from "../frame/value-key";
import { type RequestOf, type ResultOf, type JobWorker, runJob } from "./run-job";
import type { Jobs } from "./serve";

export type JobState<T> =
  | { readonly stage: "idle" | "cancelled" | "failed" }
  | { readonly stage: "running"; readonly done: number }
  | { readonly stage: "refused"; readonly refusal: Refusal }
  | { readonly stage: "done"; readonly result: T };

export type Job<T> = JobState<T> & { readonly cancel: () => void; readonly retry: () => void };

/**
 * The answer to `request`, worked out in a worker; idle while there is no request. A new request
 * cancels the old one, whose answer is never shown.
 */
export function useJob<J extends Jobs, K extends keyof J & string>(
  worker: JobWorker<J>,
  job: K,
  request?: RequestOf<J, K>,
): Job<ResultOf<J, K>> {
  const [tries, setTries] = useState(0);
  const wanted: unknown = request;
  const key = wanted === undefined ? undefined : valueKey([job, request, tries]);
  const [latest, setLatest] = useState<{ key: string; state: JobState<ResultOf<J, K>> }>();
  const state: JobState<ResultOf<J, K>> =
    key === undefined
      ? { stage: "idle" }
      : latest?.key === key
        ? latest.state
        : { stage: "running", done: 0 };
  const running = state.stage === "running";

  const start = useEffectEvent((asked: string, signal: AbortSignal) => {
    const set = (next: typeof state): void => setLatest({ key: asked, state: next });
    const report = (done: number): void => set({ stage: "running", done });
    runJob(worker, job, request as RequestOf<J, K>, signal, report).then(
      (result) =>
        set(
          result instanceof Refusal
            ? { stage: "refused", refusal: result }
            : { stage: "done", result },
        ),
      () => set({ stage: "failed" }),
    );
  });
  useEffect(() => {
    if (key === undefined || !running) return undefined;
    const asking = new AbortController();
    start(key, asking.signal);
    return () => asking.abort();
  }, [key, running]);

  return {
    ...state,
    cancel: () => setLatest({ key: key ?? "", state: { stage: "cancelled" } }),
    retry: () => setTries(tries + 1),
  };
}
