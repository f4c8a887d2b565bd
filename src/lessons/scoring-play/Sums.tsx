import { range } from "d3-array";
import { curveStep } from "d3-shape";
import { type ReactElement, useMemo } from "react";
import { SUMS, leadsOfSum } from "@/solver/games/scoring-octal/sums";
import { choiceField, wholeField } from "@/solver/input/fields";
import { points } from "@/text/points";
import { Slider } from "@/kit/controls/Slider";
import { Switch } from "@/kit/controls/Switch";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Plot } from "@/kit/plot/Plot";
import { Bars, Line } from "@/kit/plot/marks";
import { SET, TWINS } from "./game";
import { useText } from "./text";

const MOST = 64;
const HEAPS = range(MOST + 1);
const SECONDS = { least: 4, most: 10 };

/** The lead from two heaps under each of Stewart's sums, against the total of their leads alone. */
export function Sums(): ReactElement {
  const t = useText();
  const [sum, setSum] = useField("sum", choiceField(SUMS), "disjunctive");
  const [second, setSecond] = useField("second", wholeField(SECONDS.least, SECONDS.most), TWINS[1]);
  const lead = useMemo(() => leadsOfSum(SET, sum, [MOST, SECONDS.most]), [sum]);
  const added = (heap: number): number => lead(heap, 0) + lead(0, second);
  const miss = HEAPS.find((heap) => lead(heap, second) !== added(heap));
  useGoal(sum !== "disjunctive" && miss === undefined, () => setSum("conjunctive"));

  return (
    <Frame
      goal={t.rich("sums.goal")}
      controls={
        <>
          <Switch
            label={t("sums.rule")}
            options={SUMS.map((value) => ({ value, label: t(`sums.${value}`) }))}
            value={sum}
            onChange={setSum}
          />
          <Slider label={t("sums.second")} range={SECONDS} value={second} onChange={setSecond} />
        </>
      }
      status={
        miss === undefined
          ? t.rich("sums.adds", { rule: t(`sums.rule.${sum}`) })
          : t.rich("sums.misses", {
              rule: t(`sums.rule.${sum}`),
              heap: miss,
              second,
              lead: points(t, lead(miss, second)),
              added: added(miss),
            })
      }
    >
      <Plot
        label={t("chart.label", { leads: HEAPS.map((heap) => lead(heap, second)) })}
        height="12rem"
        x={{ domain: [-0.5, MOST + 0.5], ticks: range(0, MOST, 10), label: t("sums.first") }}
        y={{ domain: [-2, 10.5], ticks: [0, 5, 10], grid: true, label: t("chart.lead") }}
      >
        <Bars points={HEAPS.map((heap) => [heap, lead(heap, second)])} />
        <Line points={HEAPS.map((heap) => [heap, added(heap)])} curve={curveStep} />
      </Plot>
    </Frame>
  );
}
