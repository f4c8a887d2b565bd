import type { JobWorker } from "@/kit/worker/run-job";
import type { labJobs } from "./lab-jobs";

export const labWorker: JobWorker<typeof labJobs> = () =>
  new Worker(new URL("./lab.worker.ts", import.meta.url), { type: "module" });
