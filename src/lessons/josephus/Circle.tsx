import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { eliminationOrder } from "@/solver/games/josephus/theorem";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { Ring } from "./Ring";
import { survivorOf } from "./game";
import { useText } from "./text";
import { useCount } from "./use-count";

const [LEAST, MOST] = [2, 18];
const STEP_MS = 650;

/** The Josephus problem, a removal at a time. */
export function Circle(): ReactElement {
  const t = useText();
  const [count, setCount] = useField("count", wholeField(LEAST, MOST), 13, "setup");
  const { gone, actions, undo } = useCount(count - 1, () => STEP_MS);
  const order = eliminationOrder(count);
  const member = order[gone - 1] ?? 0;
  const staying = order.slice(gone);
  const before = staying.filter((other) => other < member);
  const done = staying.length === 1;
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
      actions={actions}
      undo={undo}
    >
      <Ring count={count} gone={gone} marked={done ? survivor : undefined} />
    </Frame>
  );
}
