import { range } from "d3-array";
import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { SPLIT_LINES as HALF, splitsOf } from "./game";
import styles from "./maps.module.css";
import { useText } from "./text";

const LINES = range(HALF.least, HALF.most + 1).map((half) => ({
  half,
  outcomes: splitsOf(half),
}));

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
      <div className={styles.splits} role="img" aria-label={t("splits.picture", { full })}>
        {LINES.map((line) => (
          <div
            key={line.half}
            data-current={line.half === half || undefined}
            onClick={() => setHalf(line.half)}
          >
            <small>{line.half}</small>
            <span>
              {line.outcomes.map((outcome, at) => (
                <i key={at} className={styles.mark} data-outcome={outcome} />
              ))}
            </span>
          </div>
        ))}
      </div>
    </Frame>
  );
}
