import type { ReactElement, ReactNode } from "react";
import { firstOf } from "@/solver/game";
import type { CountedRows } from "@/solver/families/several-rows";
import { wholeField } from "@/solver/input/fields";
import { clockSettings, clocksOf } from "@/solver/games/moore/theorem";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { Clocks } from "./Clocks";
import { useText } from "./text";

/** The second half of Moore's proof, one column at a time. */
export function Repair({ heaps, k }: CountedRows): ReactElement {
  const t = useText();
  const [steps = []] = firstOf(clockSettings(heaps, k, "normal"), 1);
  const [done, setDone] = useField("columns", wholeField(0, steps.length), 0);
  const step = steps[done - 1];
  const before = steps[done - 2] ?? { heaps, opened: [] };
  const balanced = steps.at(-1)?.opened.length === 0;
  const finished = done === steps.length;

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
      undo={{ possible: done > 0, run: () => setDone(done - 1) }}
      actions={
        <Button kind="primary" inactive={finished || balanced} onClick={() => setDone(done + 1)}>
          {t("repair.next")}
        </Button>
      }
    >
      <Clocks heaps={step?.heaps ?? heaps} before={heaps} hours={k + 1} current={step?.size} />
    </Frame>
  );
}
