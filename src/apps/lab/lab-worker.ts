import type { Workshop } from "@/kit/worker/run-job";
import type { labJobs } from "./lab-jobs";

export const labWorker: Workshop<typeof labJobs> = () =>
  new Worker(new URL("./lab.worker.ts", import.meta.url), { type: "module" });
