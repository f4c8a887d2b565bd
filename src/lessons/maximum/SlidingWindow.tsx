import type { ReactElement } from "react";
import { heapLimit } from "@/solver/families/limited-heaps";
import { wholeField } from "@/solver/input/fields";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Towers } from "./Towers";
import { UNDER_HALF, VALUES } from "./games";
import { useText } from "./text";

const FIRST_WITH_A_MOVE = 3;
/** The next two heaps share a line with their windows, even on a phone. */
const START = 5;
const LAST = VALUES.length - 1;
const limit = heapLimit(UNDER_HALF);

/** One mex at a time: the window of options either grows or slides. */
export function SlidingWindow(): ReactElement {
  const t = useText();
  const [heap, setHeap] = useField("heap", wholeField(FIRST_WITH_A_MOVE, LAST), START);
  // Two steps show both cases.
  useGoal(Math.abs(heap - START) >= 2);
  const from = heap - limit(heap);
  const grew = limit(heap) > limit(heap - 1);
  const status = t.rich(grew ? "window.grew" : "window.slid", {
    heap,
    value: VALUES[heap] ?? 0,
  });

  return (
    <Frame
      goal={t("window.goal")}
      status={status}
      actions={
        <>
          <Button inactive={heap === FIRST_WITH_A_MOVE} onClick={() => setHeap(heap - 1)}>
            {t("window.back")}
          </Button>
          <Button kind="primary" inactive={heap === LAST} onClick={() => setHeap(heap + 1)}>
            {t("window.next")}
          </Button>
        </>
      }
    >
      <Towers
        values={VALUES}
        limit={limit}
        reach={{ heap, from, dropped: grew ? undefined : from - 1 }}
      />
    </Frame>
  );
}
