import { range } from "d3-array";
import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { Path } from "@/kit/plot/Path";
import { Plot } from "@/kit/plot/Plot";
import { Svg } from "@/kit/plot/layers";
import { rects } from "@/kit/plot/shapes";
import { SPLIT_LINES as HALF, splitsOf } from "./game";
import { useText } from "./text";

const LINES = range(HALF.least, HALF.most + 1).map((half) => ({
  half,
  outcomes: splitsOf(half),
}));

const MARKS = LINES.flatMap(({ half, outcomes }) =>
  outcomes.map((outcome, at) => (
    <g key={`${half} ${at}`} transform={`translate(${at - half / 2} ${half})`}>
      {outcome === "P" ? (
        <rect x={-0.4} y={-0.4} width={0.8} height={0.8} rx={0.1} fill="var(--lose)" />
      ) : (
        <circle r={0.3} fill="none" stroke="var(--win-line)" strokeWidth={0.06} />
      )}
    </g>
  )),
);
/** From the middle of the triangle to each side of the plot. */
const REACH = HALF.most / 2 + 0.7;

/** Every way to finish with one stack equal to the other two together. */
export function Splits(): ReactElement {
  const t = useText();
  const [half, setHalf] = useField("h", wholeField(HALF.least, HALF.most), 5);
  const outcomes = LINES.find((line) => line.half === half)?.outcomes ?? [];
  const a = outcomes.indexOf("N");
  const safe = outcomes.filter((outcome) => outcome === "P").length;
  const full = LINES.filter((line) => !line.outcomes.includes("N")).map((line) => line.half);
  return (
    <Frame
      goal={t.rich("splits.goal")}
      controls={<Slider label={t("splits.half")} range={HALF} value={half} onChange={setHalf} />}
      status={t.rich(a < 0 ? "splits.all" : "splits.some", {
        half,
        digits: half.toString(2),
        all: outcomes.length,
        safe,
        a,
        b: half - a,
      })}
    >
      <Plot
        label={t("splits.picture", { full })}
        x={{ domain: [-REACH, REACH] }}
        y={{ domain: [HALF.most + 0.5, HALF.least - 0.5], ticks: LINES.length }}
        width="26rem"
        onPoint={([, y]) => setHalf(Math.min(HALF.most, Math.max(HALF.least, Math.round(y))))}
      >
        <Svg>
          {MARKS}
          <Path stroke="touch" width={2} d={rects([[-REACH, half - 0.5, 2 * REACH, 1]])} />
        </Svg>
      </Plot>
    </Frame>
  );
}
