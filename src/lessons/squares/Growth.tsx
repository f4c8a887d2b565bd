import { range } from "d3-array";
import { scaleLog } from "d3-scale";
import type { ReactElement } from "react";
import { choiceField, wholeField } from "@/solver/input/fields";
import { Button } from "@/kit/controls/Button";
import { Switch } from "@/kit/controls/Switch";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { type Axis, Plot } from "@/kit/plot/Plot";
import { Dots, Line } from "@/kit/plot/marks";
import { MILLION, NEAR } from "./game";
import { GROWTH, countTo, slopeOf } from "./survey";
import { useText } from "./text";

const SERIES = ["cold", "largest"] as const;
const seriesField = choiceField(SERIES);
/** The slope, in hundredths. */
const slopeField = wholeField(0, 100);
const STEP = 5;

/** An axis of powers of ten, up to the power `most`. */
function powers(most: number): Axis {
  return {
    scale: scaleLog,
    domain: [1, 10 ** most],
    ticks: range(Math.floor(most) + 1).map((power) => 10 ** power),
    format: (tick) =>
      tick < 100 ? (
        tick
      ) : (
        <>
          10<sup>{Math.round(Math.log10(tick))}</sup>
        </>
      ),
  };
}

/** Both counts on log axes, with a ruler that turns about the last point. */
export function Growth(): ReactElement {
  const t = useText();
  const [series, setSeries] = useField("series", seriesField, "cold");
  const slopes = {
    cold: useField("slope", slopeField, 50),
    largest: useField("valueSlope", slopeField, 50),
  };
  const [slope, setSlope] = slopes[series];
  const at = (heap: number): number => countTo(heap, series);
  const fitted = SERIES.filter(
    (each) => Math.abs(slopes[each][0] - 100 * slopeOf(each)) <= STEP / 2,
  );
  const fits = fitted.includes(series);
  // The text that waits for this figure gives both slopes.
  const both = fitted.length === SERIES.length;
  useGoal(both);

  const facts = {
    slope: t.fixed(slope / 100, 2),
    factor: Math.round((MILLION / NEAR) ** (slope / 100)),
    actual: Math.round(at(MILLION) / at(NEAR)),
  };
  const turn = (name: "flatter" | "steeper", to: number): ReactElement => (
    <Button inactive={to === slope} onClick={() => setSlope(to)}>
      {t(`growth.${name}`)}
    </Button>
  );

  return (
    <Frame
      goal={t("growth.goal")}
      status={t.rich(both ? "growth.fits" : fits ? "growth.half" : "growth.misses", facts)}
      controls={
        <Switch
          label={t("growth.series")}
          options={SERIES.map((value) => ({ value, label: t(`series.${value}`) }))}
          value={series}
          onChange={setSeries}
        />
      }
      actions={
        <>
          {turn("flatter", Math.max(0, slope - STEP))}
          {turn("steeper", Math.min(100, slope + STEP))}
        </>
      }
    >
      <Plot
        label={t("growth.points", { counts: range(1, 7).map((power) => at(10 ** power)) })}
        x={{ ...powers(6), label: t("axis.n") }}
        y={{ ...powers(4.5), label: t(`growth.axis.${series}`), grid: true }}
        height="clamp(14rem, 40cqw, 21rem)"
        pad={[0, 2]}
      >
        <Line
          points={[1, MILLION].map((heap) => [
            heap,
            at(MILLION) * (heap / MILLION) ** (slope / 100),
          ])}
          stroke="touch"
          width={2}
          dashed={!fits}
          clip
        />
        <Dots
          points={GROWTH.map((point) => [point.to, point[series]])}
          stroke={series === "cold" ? "lose" : "ink"}
          square={series === "cold"}
        />
      </Plot>
    </Frame>
  );
}
