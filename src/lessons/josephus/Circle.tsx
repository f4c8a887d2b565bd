import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { eliminationOrder } from "@/solver/games/josephus/theorem";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { useSteps } from "@/kit/steps/use-steps";
import { Ring } from "./Ring";
import { survivorOf } from "./game";
import { useText } from "./text";

const [LEAST, MOST] = [2, 18];
const STEP_MS = 650;

/** The Josephus problem, a removal at a time. */
export function Circle(): ReactElement {
  const t = useText();
  const [count, setCount] = useField("count", wholeField(LEAST, MOST), 13, "setup");
  const steps = useSteps("gone", count - 1, { pause: () => STEP_MS });
  const { step: gone, done } = steps;
  useGoal(done);
  const order = eliminationOrder(count);
  const member = order[gone - 1] ?? 0;
  const staying = order.slice(gone);
  const before = staying.filter((other) => other < member);
  const survivor = survivorOf(count);
  return (
    <Frame
      goal={t("circle.goal")}
      controls={
        <Slider
          label={t("circle.size")}
          range={{ least: LEAST, most: MOST }}
          value={count}
          onChange={setCount}
        />
      }
      status={t.rich(gone === 0 ? "ring.start" : done ? "ring.survivor" : "ring.step", {
        member,
        count,
        survivor,
        skipped: Math.max(...(before.length > 0 ? before : staying)),
        left: staying.length,
      })}
      actions={
        <>
          {steps.next(t("ring.next"))}
          {steps.run()}
        </>
      }
      undo={steps.undo}
    >
      <Ring count={count} gone={gone} marked={done ? survivor : undefined} />
    </Frame>
  );
}
