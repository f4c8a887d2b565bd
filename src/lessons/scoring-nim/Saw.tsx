import { type ReactElement, useMemo } from "react";
import { wholeField } from "@/solver/input/fields";
import { zigzagOf } from "@/solver/games/scoring-nim/zigzag";
import { CHECKED_SAW, sawRows } from "@/solver/games/scoring-nim/theorem";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { PayoffPlot } from "./PayoffPlot";
import { useText } from "./text";
import { viewOver } from "./view";

const RANGE = { least: 1, most: CHECKED_SAW };
const VIEW = viewOver(2 * CHECKED_SAW + 2, -4, 4);

/** Positions that are all lost in Nim, whose payoffs grow more and more teeth. */
export function Saw(): ReactElement {
  const t = useText();
  const [k, setK] = useField("k", wholeField(RANGE.least, RANGE.most), 1);
  const zigzag = useMemo(() => zigzagOf(sawRows(k)), [k]);
  useGoal(k > 2);
  return (
    <Frame
      goal={t.rich("saw.goal")}
      controls={<Slider label={t("saw.k")} range={RANGE} value={k} onChange={setK} />}
      status={t.rich("saw.status", { heaps: sawRows(k), count: zigzag.breakpoints.length })}
    >
      <PayoffPlot zigzag={zigzag} view={VIEW} openings={[]} xLabel={t("bonus.short")} />
    </Frame>
  );
}
