import type { ReactElement } from "react";
import { explain } from "@/text/explain";
import { Button } from "../controls/Button";
import { useFigureText } from "../frame/text";
import styles from "./JobStatus.module.css";
import type { Job } from "./use-job";

/** A job's progress with its Cancel button, or why it has no answer. Nothing once it is done. */
export function JobStatus({ job }: { job: Job<unknown> }): ReactElement | null {
  const t = useFigureText();
  switch (job.stage) {
    case "idle":
    case "done":
      return null;
    case "refused":
      return (
        <p className="problem" role="alert">
          {explain(job.refusal)}
        </p>
      );
    default:
      return (
        <div className={styles.job}>
          {job.stage === "running" ? (
            <label>
              {t("job.running")} <progress value={job.done || undefined} />
            </label>
          ) : (
            <span role={job.stage === "failed" ? "alert" : undefined}>{t(`job.${job.stage}`)}</span>
          )}
          <Button onClick={job.stage === "running" ? job.cancel : job.retry}>
            {t(job.stage === "running" ? "job.cancel" : "tryAgain")}
          </Button>
        </div>
      );
  }
}
