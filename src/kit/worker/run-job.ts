import { type Remote, proxy, wrap } from "comlink";
import { Refusal } from "@/solver/refusal";
import type { Progress } from "@/solver/ruleset";
import type { Jobs, Runner } from "./serve";

/** Starts a worker that serves the jobs `J`. */
export type JobWorker<J extends Jobs> = (() => Worker) & { readonly jobs?: J };
export type RequestOf<J extends Jobs, K extends keyof J> = Parameters<J[K]>[0];
export type ResultOf<J extends Jobs, K extends keyof J> = Awaited<ReturnType<J[K]>>;

interface Connection {
  readonly worker: Worker;
  readonly run: Remote<Runner>;
}

/** One finished worker of each kind is kept, with the tables that it has built. */
const idle = new Map<() => Worker, Connection>();

function connect(start: () => Worker): Connection {
  const kept = idle.get(start);
  idle.delete(start);
  if (kept) return kept;
  const worker = start();
  return { worker, run: wrap<Runner>(worker) };
}

/** Runs a job off the main thread. Aborting ends the worker, and the promise never settles. */
export function runJob<J extends Jobs, K extends keyof J & string>(
  start: JobWorker<J>,
  job: K,
  request: RequestOf<J, K>,
  signal: AbortSignal,
  progress: Progress = () => undefined,
): Promise<ResultOf<J, K> | Refusal> {
  const connection = connect(start);
  const stop = (): void => connection.worker.terminate();
  signal.addEventListener("abort", stop);

  return new Promise((resolve, reject) => {
    const fail = (cause: unknown): void => {
      stop();
      if (!signal.aborted) reject(new Error(`The worker failed at "${job}"`, { cause }));
    };
    let running = true;
    const report: Progress = (done) => {
      if (running && !signal.aborted) progress(done);
    };
    connection.worker.onerror = fail;
    connection.run(job, request, proxy(report)).then((reply) => {
      running = false;
      if (signal.aborted) return;
      signal.removeEventListener("abort", stop);
      idle.get(start)?.worker.terminate();
      idle.set(start, connection);
      resolve(
        "refused" in reply ? new Refusal(...reply.refused) : (reply.result as ResultOf<J, K>),
      );
    }, fail);
  });
}
