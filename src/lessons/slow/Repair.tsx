import type { ReactElement, ReactNode } from "react";
import { firstOf } from "@/solver/game";
import type { CountedRows } from "@/solver/families/several-rows";
import { clockSettings, clocksOf } from "@/solver/games/moore/theorem";
import { Frame } from "@/kit/frame/Frame";
import { useSteps } from "@/kit/steps/use-steps";
import { Clocks } from "./Clocks";
import { useText } from "./text";

/** The second half of Moore's proof, one column at a time. */
export function Repair({ heaps, k }: CountedRows): ReactElement {
  const t = useText();
  const [steps = []] = firstOf(clockSettings(heaps, k, "normal"), 1);
  const { step: done, done: finished, undo, next } = useSteps("columns", steps.length);
  const step = steps[done - 1];
  const before = steps[done - 2] ?? { heaps, opened: [] };
  const balanced = steps.at(-1)?.opened.length === 0;

  let status: ReactNode = t.rich(balanced ? "repair.none" : "repair.start");
  if (step && !balanced) {
    const { size } = step;
    const opening = step.opened.slice(before.opened.length).map((row) => row + 1);
    const clock = clocksOf(step.heaps, k + 1, size).find((column) => column.size === size);
    const written = before.opened.filter((row) => clock?.rows.includes(row)).length;
    const kind = opening.length > 0 ? "open" : before.opened.length > 0 ? "write" : "skip";
    status = (
      <>
        {t.rich(`repair.${kind}`, { size, opening, count: opening.length, written })}{" "}
        {kind === "open" && before.opened.length > 0 && t("repair.zeros")}{" "}
        {finished && t.rich("repair.end", { heaps: step.heaps })}
      </>
    );
  }

  return (
    <Frame
      goal={t.rich("repair.goal", { k, opened: step?.opened.length ?? 0 })}
      status={status}
      undo={undo}
      actions={!balanced && next(t("repair.next"))}
    >
      <Clocks heaps={step?.heaps ?? heaps} before={heaps} hours={k + 1} current={step?.size} />
    </Frame>
  );
}
