import { type ReactElement, type ReactNode, useMemo } from "react";
import { wholeField } from "@/solver/input/fields";
import { RUNNERS, takesOf, totalsOf } from "@/solver/games/scoring-octal/race";
import { points } from "@/text/points";
import { Button } from "@/kit/controls/Button";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useFields } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Stack } from "@/kit/layout/layout";
import { useRun } from "@/kit/steps/use-run";
import { Lane } from "./Lane";
import { HEAP, SET } from "./game";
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
  const lines = useMemo(() => RUNNERS.map((runner) => takesOf(SET, runner, heap)), [heap]);
  const last = Math.max(...lines.map((takes) => takes.length));
  const done = turn >= last;
  const shown = lines.map((takes) => takes.slice(0, turn));
  const [greedy = 0, best = 0] = shown.map(totalsOf).map(([own, rival]) => own - rival);
  useGoal(done);

  const { running, setRunning } = useRun(heap, TURN_MS, () => goTo(turn + 1, true));
  function goTo(next: number, runOn: boolean): void {
    set({ turn: next });
    setRunning(runOn && next < last);
  }

  const values = {
    heap,
    turn,
    greedy: points(t, greedy),
    best: points(t, best),
    cost: best - greedy,
  };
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
          <Button kind="primary" inactive={running} onClick={() => goTo(done ? 0 : turn + 1, true)}>
            {t(done ? "race.again" : "race.run")}
          </Button>
          <Button inactive={done} onClick={() => goTo(turn + 1, false)}>
            {t("race.next")}
          </Button>
        </>
      }
    >
      <Stack gap={4}>
        {RUNNERS.map((runner, lane) => (
          <Lane
            key={runner}
            runner={runner}
            heap={heap}
            takes={shown[lane] ?? []}
            ahead={done && runner === "best" && best > greedy}
          />
        ))}
      </Stack>{" "}
    </Frame>
  );
}
