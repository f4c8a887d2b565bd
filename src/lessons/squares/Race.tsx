import type { ReactElement } from "react";
import { choiceField } from "@/solver/input/fields";
import { Button } from "@/kit/controls/Button";
import { Switch } from "@/kit/controls/Switch";
import { points } from "@/text/points";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Cluster, Note, Stack } from "@/kit/layout/layout";
import { useMoment } from "@/kit/steps/use-moment";
import { JobStatus } from "@/kit/worker/JobStatus";
import { type Job, useJob } from "@/kit/worker/use-job";
import styles from "./Race.module.css";
import type { Heat, Lap } from "./jobs";
import { squaresWorker } from "./squares-worker";
import { useText } from "./text";

const MEASURES = ["cold", "grundy"] as const;
const SIZES = ["short", "middle", "long"] as const;
const measureField = choiceField(MEASURES);
const sizeField = choiceField(SIZES);
/** The halving finds Grundy values one at a time, so their courses are a tenth as long. */
const COURSES = {
  cold: { short: 10_000, middle: 100_000, long: 1_000_000 },
  grundy: { short: 1000, middle: 10_000, long: 100_000 },
};

function useLap(method: Heat["method"], heat: Omit<Heat, "method"> | undefined): Job<Lap> {
  return useJob(squaresWorker, "lap", heat && { ...heat, method });
}

const rounded = (value: number): number => Number(value.toPrecision(2));

/** The three methods, timed one after another so that they never share a processor. */
export function Race(): ReactElement {
  const t = useText();
  const [measure, setMeasure] = useField("find", measureField, "cold");
  const [size, setSize] = useField("size", sizeField, "middle");
  const to = COURSES[measure][size];
  const [heat, start] = useMoment<Omit<Heat, "method"> | undefined>([measure, to], undefined);

  const loop = useLap("loop", heat);
  const sieve = useLap("sieve", loop.stage === "done" ? heat : undefined);
  const halving = useLap("halving", sieve.stage === "done" ? heat : undefined);
  const lanes = [
    { method: "loop", job: loop },
    { method: "sieve", job: sieve },
    { method: "halving", job: halving },
  ] as const;
  const laps = lanes
    .flatMap(({ method, job }) => (job.stage === "done" ? [{ method, ...job.result }] : []))
    .sort((a, b) => a.milliseconds - b.milliseconds);
  const [first, second, third] = laps;
  const slowest = laps.at(-1)?.milliseconds ?? 1;
  const running = lanes.find(({ job }) => job.stage === "running");
  useGoal(third !== undefined);

  let status = t.rich(heat ? "race.stopped" : "race.ready");
  if (running) status = t.rich(`race.running.${running.method}`);
  if (first && second && third) {
    const lead = rounded(second.milliseconds / first.milliseconds);
    if (laps.some(({ checksum }) => checksum !== first.checksum)) status = t.rich("race.differ");
    else
      status = t.rich(lead < 1.2 ? "race.close" : `race.won.${first.method}`, {
        lead: points(t, lead),
      });
  }

  return (
    <Frame
      goal={t(`race.goal.${measure}`, { to })}
      status={status}
      controls={
        <>
          <Switch
            label={t("race.find")}
            options={MEASURES.map((value) => ({ value, label: t(`race.find.${value}`) }))}
            value={measure}
            onChange={setMeasure}
          />
          <Switch
            label={t("upTo")}
            options={SIZES.map((value) => ({ value, label: String(COURSES[measure][value]) }))}
            value={size}
            onChange={setSize}
          />
        </>
      }
      actions={
        <Button
          kind="primary"
          inactive={running !== undefined}
          onClick={({ timeStamp }) => start({ measure, to, press: timeStamp })}
        >
          {t("race.start")}
        </Button>
      }
    >
      <Stack as="dl">
        {lanes.map(({ method, job }) => {
          const time = job.stage === "done" ? job.result.milliseconds : 0;
          const Time = third && method === first?.method ? "b" : "span";
          return (
            <div key={method}>
              <Cluster as="dt" justify="start" align="baseline" gap={[0, 2]}>
                <b>{t(`race.${method}`)}</b> <Note>{t(`race.${method}.how`)}</Note>
              </Cluster>
              <Cluster
                as="dd"
                justify="start"
                nowrap
                className={styles.lane}
                vars={{ share: time / slowest }}
              >
                <i data-done={job.stage === "done" || undefined} />
                {job.stage === "done" && (
                  <Time>{t("race.time", { time: points(t, rounded(time)) })}</Time>
                )}
                <JobStatus job={job} />
              </Cluster>
            </div>
          );
        })}
      </Stack>
    </Frame>
  );
}
