import type { Workshop } from "./run-job";
import type { solverJobs } from "./solver-jobs";

/** The worker that tabulates, analyses and replies for any game: `useJob(solverWorker, "table", …)`. */
export const solverWorker: Workshop<typeof solverJobs> = () =>
  new Worker(new URL("./solver.worker.ts", import.meta.url), { type: "module" });
