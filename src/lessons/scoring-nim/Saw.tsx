import { type ReactElement, useMemo } from "react";
import { wholeField } from "@/solver/input/fields";
import { zigzagOf } from "@/solver/games/scoring-nim/zigzag";
import { CHECKED_SAW, sawRows } from "@/solver/games/scoring-nim/theorem";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Plot } from "./Plot";
import styles from "./Plot.module.css";
import { useText } from "./text";

const RANGE = { least: 1, most: CHECKED_SAW };
const VIEW = { reach: 2 * CHECKED_SAW + 2, low: -4, high: 4 };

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
      <div className={styles.margins}>
        <Plot zigzag={zigzag} view={VIEW} openings={[]} />
        <p className={styles.sawAxis}>{t("bonus.short")}</p>
      </div>
    </Frame>
  );
}
