import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Body } from "@/games/surfaces/Body";
import { LAYERS } from "@/games/surfaces/Drawing";
import styles from "./Crossing.module.css";
import { useText } from "./text";

const STEPS = 20;
const RIM = 11;
const LETTER = "M-2.5 5V-5h5.5M-2.5-.5h4";
/** How far from the rim the letter's middle starts, and how near it is when the letter touches. */
const [RUN, HALF_WIDTH] = [12, 4];
/** Three pairs of opposite points on the rim. */
const GLUED = [-26, 0, 26];

/** Slide a letter into a crosscap. It comes out opposite, as its mirror image. */
export function Crossing(): ReactElement {
  const t = useText();
  const [step, setStep] = useField("step", wholeField(0, STEPS), 0);
  const past = RUN * ((2 * step) / STEPS - 1);
  const stage = past < -HALF_WIDTH ? "before" : past > HALF_WIDTH ? "after" : "during";
  useGoal(stage === "after");
  return (
    <Frame
      goal={t("crossing.goal")}
      controls={
        <Slider
          label={t("crossing.slide")}
          range={{ least: 0, most: STEPS }}
          value={step}
          text={`${(100 * step) / STEPS}%`}
          onChange={setStep}
        />
      }
      status={t.rich(`crossing.${stage}`)}
    >
      <svg
        className={styles.globe}
        viewBox="-36 -36 72 72"
        data-crosscaps=""
        role="img"
        aria-label={t("crossing.picture")}
      >
        <Body handles={0} crosscaps={0} layers={2 * LAYERS.large} />
        <path className={styles.ghost} d={LETTER} transform={`translate(${-RIM - RUN})`} />
        <g className={styles.letter}>
          {stage !== "after" && <path d={LETTER} transform={`translate(${past - RIM})`} />}
          {stage !== "before" && (
            <path d={LETTER} transform={`translate(${past + RIM}) scale(1 -1)`} />
          )}
        </g>
        <circle className={styles.rim} r={RIM} />
        {GLUED.map((angle) => (
          <g key={angle} className={styles.glue} transform={`rotate(${angle})`}>
            <path d={`M${-RIM} 0H${RIM}`} />
            <circle cx={-RIM} r={0.9} />
            <circle cx={RIM} r={0.9} />
          </g>
        ))}
      </svg>
    </Frame>
  );
}
