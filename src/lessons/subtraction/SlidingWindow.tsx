import { range } from "d3-array";
import { type ReactElement, useEffect, useEffectEvent, useMemo, useState } from "react";
import { wholeField } from "@/solver/input/fields";
import { agreements, closestShift, stripOf } from "@/solver/families/subtraction/windows";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { LongStatus } from "@/kit/frame/LongStatus";
import { useResets } from "@/kit/frame/reset";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Members } from "./Members";
import { Overview } from "./Overview";
import { Slide } from "./Slide";
import { IN_VIEW, Tapes } from "./Tapes";
import { FIRST_SET, smallSetField } from "./games";
import { useText } from "./text";

/** A long run hurries once the reader has seen how it goes. */
const pauseAt = (start: number): number => (start < 10 ? 650 : 300);

/** The reader picks the set, and slides a window along its values until it meets itself. */
export function SlidingWindow(): ReactElement {
  const t = useText();
  const [set, setSet] = useField("set", smallSetField, FIRST_SET, "setup");
  const strip = useMemo(() => stripOf(set), [set]);
  const { from, period, width } = strip;
  const meeting = from + period;
  const [start, setStart] = useField("at", wholeField(0, meeting), 0);
  const shift = closestShift(strip, start);
  const proved = start === meeting;
  useGoal(proved);

  // A run belongs to one set and one opening of the figure, so a toggle or Reset ends it.
  const run = `${useResets()} ${String(set)}`;
  const [begun, setBegun] = useState<string>();
  if (begun !== undefined && (begun !== run || proved)) setBegun(undefined);
  const running = begun === run;
  const advance = useEffectEvent(() => setStart(start + 1));
  useEffect(() => {
    if (!running) return;
    const timer = setTimeout(() => advance(), pauseAt(start));
    return () => clearTimeout(timer);
  }, [running, start]);
  const moveTo = (next: number): void => {
    setBegun(undefined);
    setStart(next);
  };

  const state = proved ? "proved" : shift === undefined ? "first" : "new";
  return (
    <Frame
      goal={t.rich("window.goal", { set, width })}
      controls={<Members set={set} onChange={setSet} />}
      status={
        <LongStatus lines={[3, 4]}>
          {t.rich(`window.${state}`, {
            values: range(start, start + width).map(strip.at),
            count: shift === undefined ? 0 : agreements(strip, start, shift),
            start,
            width,
            from,
            period,
          })}
        </LongStatus>
      }
      actions={
        <>
          <Button
            kind="primary"
            onClick={() => {
              if (proved) setStart(0);
              setBegun(running ? undefined : run);
            }}
          >
            {t(running ? "window.pause" : proved ? "again" : "window.run")}
          </Button>
          <Button inactive={proved} onClick={() => moveTo(start + 1)}>
            {t("window.step")}
          </Button>
        </>
      }
    >
      <Slide label={t("window.slider")} value={start} most={meeting} onChange={moveTo}>
        <Tapes strip={strip} start={start} shift={shift} ahead={proved ? IN_VIEW : 0} />
        <Overview strip={strip} start={start} shift={shift} proved={proved} />
      </Slide>
    </Frame>
  );
}
