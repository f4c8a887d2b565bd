import type { MatchJobs } from "@/apps/play/table";
import type { Workshop } from "@/kit/worker/run-job";

/** The solver's own worker knows neither rows of any size nor turns that include a block. */
export const workshop: Workshop<MatchJobs> = () =>
  new Worker(new URL("./queen.worker.ts", import.meta.url), { type: "module" });
