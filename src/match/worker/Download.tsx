import { type ReactElement, useEffect, useState } from "react";
import { Button } from "@/kit/controls/Button";
import { useFigureText } from "@/kit/frame/text";
import { JobStatus } from "@/kit/worker/JobStatus";
import styles from "@/kit/worker/JobStatus.module.css";
import type { GameTable } from "./solver-jobs";
import { solverWorker } from "./solver-worker";
import { useJob } from "@/kit/worker/use-job";

const FORMATS = ["csv", "json"] as const;

/** Long enough for the browser to have begun saving. */
const KEEP_URL_MS = 60_000;

/** Such as `subtraction-set-1-3-4-to-100`, so that two tables of one game keep apart. */
function nameOf({ game, fields = {}, to }: GameTable): string {
  return [game, ...Object.entries(fields).flat(), "to", to]
    .map(String)
    .join("-")
    .replace(/\W+/g, "-");
}

/** Saves a table as the file that `last-stick table` writes. It suits a frame's `menu`. */
export function Download({ table }: { table: GameTable }): ReactElement {
  const t = useFigureText();
  const [asked, ask] = useState<GameTable & { format: (typeof FORMATS)[number]; press: number }>();
  const job = useJob(solverWorker, "file", asked);
  const file = job.stage === "done" ? job.result : undefined;
  const name = asked && `${nameOf(asked)}.${asked.format}`;

  useEffect(() => {
    if (file === undefined) return;
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
  }, [file, name]);

  return (
    <div className={styles.download}>
      {FORMATS.map((format) => (
        <Button
          key={format}
          onClick={() => ask({ ...table, format, press: (asked?.press ?? 0) + 1 })}
        >
          {t("download", { format: format.toUpperCase() })}
        </Button>
      ))}
      <JobStatus job={job} />
    </div>
  );
}
