import { range } from "d3-array";
import type { ReactElement } from "react";
import { choiceField, wholeField } from "@/solver/input/fields";
import { Button } from "@/kit/controls/Button";
import { Switch } from "@/kit/controls/Switch";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Axes, type Axis } from "./Axes";
import styles from "./Growth.module.css";
import { MILLION, NEAR } from "./game";
import { GROWTH, countTo, slopeOf } from "./survey";
import { useText } from "./text";

const SERIES = ["cold", "largest"] as const;
const seriesField = choiceField(SERIES);
/** The slope, in hundredths. */
const slopeField = wholeField(0, 100);
const STEP = 5;
/** Powers of ten across and up. */
const [ACROSS, UP] = [6, 4.5];

function powers(length: number): Axis["ticks"] {
  return range(Math.floor(length) + 1).map((power) => ({
    at: power / length,
    text:
      power < 2 ? (
        10 ** power
      ) : (
        <>
          10<sup>{power}</sup>
        </>
      ),
  }));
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
    slope: (slope / 100).toFixed(2),
    factor: Math.round((MILLION / NEAR) ** (slope / 100)),
    actual: Math.round(at(MILLION) / at(NEAR)),
  };
  const turn = (name: "flatter" | "steeper", to: number): ReactElement => (
    <Button kind="primary" inactive={to === slope} onClick={() => setSlope(to)}>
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
      <Axes
        x={{ label: t("axis.n"), ticks: powers(ACROSS) }}
        y={{ label: t(`growth.axis.${series}`), ticks: powers(UP) }}
      >
        <div
          className={styles.points}
          data-series={series}
          role="img"
          aria-label={t("growth.points", { counts: range(1, 7).map((power) => at(10 ** power)) })}
        >
          <svg viewBox={`0 ${-UP} ${ACROSS} ${UP}`} preserveAspectRatio="none">
            <path
              d={`M0 0h${-ACROSS}`}
              data-fits={fits || undefined}
              style={{
                transform: `matrix(1, ${-slope / 100}, 0, 1, ${ACROSS}, ${(-Math.log10(at(MILLION))).toFixed(3)})`,
              }}
            />
          </svg>
          {GROWTH.map((point) => (
            <span
              key={point.to}
              style={{
                left: `${((100 * Math.log10(point.to)) / ACROSS).toFixed(2)}%`,
                bottom: `${((100 * Math.log10(point[series])) / UP).toFixed(2)}%`,
              }}
            />
          ))}
        </div>
      </Axes>
    </Frame>
  );
}
