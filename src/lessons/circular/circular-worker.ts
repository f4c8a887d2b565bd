import type { JobWorker } from "@/kit/worker/run-job";
import type { jobs } from "./jobs";

export const circularWorker: JobWorker<typeof jobs> = () =>
  new Worker(new URL("./circular.worker.ts", import.meta.url), { type: "module" });
