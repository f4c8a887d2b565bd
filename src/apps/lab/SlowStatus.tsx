import { type ReactElement, useEffect, useState } from "react";
import { JobStatus } from "@/kit/worker/JobStatus";
import type { Job } from "@/kit/worker/use-job";

const PATIENCE_MS = 300;

/** A job's status, except that one which is over in a blink shows no progress. */
export function SlowStatus({ job }: { job: Job<unknown> }): ReactElement | null {
  const running = job.stage === "running";
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(running), running ? PATIENCE_MS : 0);
    return () => clearTimeout(timer);
  }, [running]);
  return running && !slow ? null : <JobStatus job={job} />;
}
