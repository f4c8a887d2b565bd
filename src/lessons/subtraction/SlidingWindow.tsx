import { range } from "d3-array";
import { type PointerEvent, type ReactElement, useMemo } from "react";
import { agreements, closestShift, stripOf } from "@/solver/families/subtraction/windows";
import { useDrag } from "@/kit/controls/use-drag";
import { Frame } from "@/kit/frame/Frame";
import { LongStatus } from "@/kit/frame/LongStatus";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { useSteps } from "@/kit/steps/use-steps";
import { Members } from "./Members";
import { Overview } from "./Overview";
import { IN_VIEW, Tapes } from "./Tapes";
import styles from "./Tapes.module.css";
import { FIRST_SET, smallSetField } from "./games";
import { useText } from "./text";

/** A long run hurries once the reader has seen how it goes. */
const pause = (start: number): number => (start < 10 ? 650 : 300);

/** The width of one heap where the pointer landed: on the overview, or else on the tapes. */
function unitAt({ target, currentTarget }: PointerEvent): number | undefined {
  const overview = (target as Element).closest<HTMLElement>("[data-length]");
  if (overview) return overview.getBoundingClientRect().width / Number(overview.dataset.length);
  return currentTarget.querySelector("[data-cell]")?.getBoundingClientRect().width;
}

/** The reader picks the set, and slides a window along its values until it meets itself. */
export function SlidingWindow(): ReactElement {
  const t = useText();
  const [set, setSet] = useField("set", smallSetField, FIRST_SET, "setup");
  const strip = useMemo(() => stripOf(set), [set]);
  const { from, period, width } = strip;
  const meeting = from + period;
  const { step: start, done: proved, goTo, run, next } = useSteps("at", meeting, { pause });
  const shift = closestShift(strip, start);
  const label = t("window.slider");
  const drag = useDrag({ label, value: start, least: 0, most: meeting, onChange: goTo, unitAt });
  useGoal(proved);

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
          {run(t("window.run"))}
          {next(t("window.step"))}
        </>
      }
    >
      <div {...drag.props} className={styles.slide}>
        <Tapes strip={strip} start={start} shift={shift} ahead={proved ? IN_VIEW : 0} />
        <Overview strip={strip} start={start} shift={shift} proved={proved} />
      </div>
    </Frame>
  );
}
