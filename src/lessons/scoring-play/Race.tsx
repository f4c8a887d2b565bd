import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { wholeField } from "@/solver/input/fields";
import { points } from "@/text/points";
import { Button } from "@/kit/controls/Button";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useResets } from "@/kit/frame/reset";
import { useFields } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Lane } from "./Lane";
import { HEAP, RUNNERS, takesOf, totalsOf } from "./game";
import { useText } from "./text";

const HEAPS = { least: 4, most: 36 };
const FIELDS = {
  heap: { field: wholeField(HEAPS.least, HEAPS.most), initial: HEAP },
  turn: { field: wholeField(0, HEAPS.most), initial: 0 },
};
const TURN_MS = 750;

/** Greedy and best play from the same heap, move for move. */
export function Race(): ReactElement {
  const t = useText();
  const [{ heap, turn }, set] = useFields(FIELDS);
  const lines = RUNNERS.map((runner) => takesOf(runner, heap));
  const done = lines.every((takes) => takes.length <= turn);
  const shown = lines.map((takes) => takes.slice(0, turn));
  const [greedy = 0, best = 0] = shown.map(totalsOf).map(([own, rival]) => own - rival);
  useGoal(done);

  // A run belongs to one heap: a reset or a new size stops it.
  const course = `${useResets()} ${heap}`;
  const [run, setRun] = useState<string>();
  if (run !== undefined && (run !== course || done)) setRun(undefined);
  const running = run === course;
  const advance = useEffectEvent(() => set({ turn: turn + 1 }));
  useEffect(() => {
    if (!running) return undefined;
    const timer = setTimeout(() => advance(), TURN_MS);
    return () => clearTimeout(timer);
  }, [running, turn]);

  const values = { heap, turn, greedy: points(greedy), best: points(best), cost: best - greedy };
  let status: ReactNode = t(turn === 0 ? "race.ready" : "race.going", values);
  if (done) status = t.rich(best > greedy ? "race.costs" : "race.level", values);

  return (
    <Frame
      goal={t.rich("race.goal")}
      controls={
        <Slider
          label={t("race.heap")}
          range={HEAPS}
          value={heap}
          // Once one race is run, every other heap shows its finish at once.
          onChange={(size) => set({ heap: size, turn: done ? HEAPS.most : 0 })}
        />
      }
      status={status}
      actions={
        <>
          <Button
            kind="primary"
            inactive={running}
            onClick={() => {
              set({ turn: done ? 0 : turn + 1 });
              setRun(course);
            }}
          >
            {t(done ? "race.again" : "race.run")}
          </Button>
          <Button
            inactive={done}
            onClick={() => {
              setRun(undefined);
              set({ turn: turn + 1 });
            }}
          >
            {t("race.next")}
          </Button>
        </>
      }
    >
      {RUNNERS.map((runner, lane) => (
        <Lane
          key={runner}
          runner={runner}
          heap={heap}
          takes={shown[lane] ?? []}
          ahead={done && runner === "best" && best > greedy}
        />
      ))}
    </Frame>
  );
}
