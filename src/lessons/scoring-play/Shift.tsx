import { curveStepBefore } from "d3-shape";
import { type ReactElement, useMemo } from "react";
import { wholeField } from "@/solver/input/fields";
import { scoringSubtraction } from "@/solver/games/scoring-octal/theorem";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Dots, Line } from "@/kit/plot/marks";
import { Chart, heapsShown } from "./Chart";
import { useText } from "./text";

const SHIFTS = { least: 1, most: 15 };

/** The outline of the leads, slid to the right over the leads themselves. */
export function Shift({ S }: { S: readonly number[] }): ReactElement {
  const t = useText();
  const sizes = useMemo(() => scoringSubtraction(S), [S]);
  const [shift, setShift] = useField("shift", wholeField(SHIFTS.least, SHIFTS.most), 3);
  const covered = heapsShown(sizes).slice(shift);
  const misses = covered.filter((heap) => sizes.lead(heap) !== sizes.lead(heap - shift));
  const fits = misses.every((heap) => heap - shift < sizes.from);
  useGoal(fits);
  const outline = covered.map((heap) => [heap + 0.5, sizes.lead(heap - shift)] as const);

  return (
    <Frame
      goal={t.rich("shift.goal", { set: t.or(S) })}
      controls={<Slider label={t("shift.by")} range={SHIFTS} value={shift} onChange={setShift} />}
      status={t.rich(fits ? "shift.fits" : "shift.misses", { shift, from: sizes.from })}
    >
      <Chart sizes={sizes} most={Math.max(...S)}>
        <Line
          points={[[shift - 0.5, 0], ...outline]}
          curve={curveStepBefore}
          stroke="touch"
          width={2}
          clip
        />
        <Dots points={misses.map((heap) => [heap, -0.5])} width={4} clip />
      </Chart>
    </Frame>
  );
}
