import type { JobWorker } from "@/kit/worker/run-job";
import type { solverJobs } from "./solver-jobs";

/** The worker that tabulates, analyses and replies for any game: `useJob(solverWorker, "table", …)`. */
export const solverWorker: JobWorker<typeof solverJobs> = () =>
  new Worker(new URL("./solver.worker.ts", import.meta.url), { type: "module" });
