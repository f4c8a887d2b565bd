import type { MatchJobs } from "@/match/worker/solver-jobs";
import type { JobWorker } from "@/kit/worker/run-job";

/** The solver's own worker knows neither rows of any size nor turns that include a block. */
export const queenWorker: JobWorker<MatchJobs> = () =>
  new Worker(new URL("./queen.worker.ts", import.meta.url), { type: "module" });
