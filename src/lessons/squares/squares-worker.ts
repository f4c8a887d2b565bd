import type { JobWorker } from "@/kit/worker/run-job";
import type { jobs } from "./jobs";

export const squaresWorker: JobWorker<typeof jobs> = () =>
  new Worker(new URL("./squares.worker.ts", import.meta.url), { type: "module" });
