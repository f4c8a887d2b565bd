import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Box } from "@/kit/layout/Box";
import { Path } from "@/kit/plot/Path";
import { dots, segment } from "@/kit/plot/shapes";
import { Body } from "@/games/surfaces/Body";
import { LAYERS } from "@/games/surfaces/Drawing";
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
      <Box width="17rem">
        <svg
          viewBox="-36 -36 72 72"
          data-crosscaps=""
          role="img"
          aria-label={t("crossing.picture")}
        >
          <Body handles={0} crosscaps={0} layers={2 * LAYERS.large} />
          <g stroke="var(--on-wood)" strokeWidth={1.7} strokeLinecap="round" strokeLinejoin="round">
            <Path d={LETTER} opacity={0.2} transform={`translate(${-RIM - RUN})`} />
            {stage !== "after" && <Path d={LETTER} transform={`translate(${past - RIM})`} />}
            {stage !== "before" && (
              <Path d={LETTER} transform={`translate(${past + RIM}) scale(1 -1)`} />
            )}
          </g>
          <circle r={RIM} fill="var(--card)" stroke="var(--ink)" strokeWidth={0.5} />
          {GLUED.map((angle) => (
            <g key={angle} transform={`rotate(${angle})`}>
              <Path d={segment([-RIM, 0], [RIM, 0])} stroke="muted" width={1} dashed />
              <Path
                d={dots([
                  [-RIM, 0],
                  [RIM, 0],
                ])}
                stroke="ink"
                width={7}
              />
            </g>
          ))}
        </svg>
      </Box>
    </Frame>
  );
}
