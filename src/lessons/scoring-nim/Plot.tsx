import { ticks } from "d3-array";
import { type CSSProperties, type ReactElement, memo } from "react";
import type { Take } from "@/solver/rows";
import type { Zigzag } from "@/solver/games/scoring-nim/zigzag";
import { points } from "@/text/points";
import { Curves } from "./Curves";
import styles from "./Plot.module.css";
import { useText } from "./text";
import { type View, across, down } from "./view";

interface Props {
  readonly zigzag: Zigzag;
  readonly view: View;
  readonly openings: readonly Take[];
  readonly traced?: CSSProperties;
}

/** The payoff against the bonus, with its axes and a dot at each bend. */
export const Plot = memo(function Plot({ zigzag, view, openings, traced }: Props): ReactElement {
  const t = useText();
  const bends = zigzag.breakpoints;
  const label = t(bends.length > 0 ? "plot.label" : "plot.straight", { bends: bends.map(points) });
  return (
    <div className={styles.plot} role="img" aria-label={label}>
      {ticks(view.low + 0.5, view.high - 0.5, 4)
        .filter(Number.isInteger)
        .map((payoff) => (
          <span key={payoff} className={styles.level} style={{ top: `${down(view, payoff)}%` }}>
            <span>{points(payoff)}</span>
          </span>
        ))}
      <div className={styles.traced} style={traced}>
        <Curves zigzag={zigzag} view={view} openings={openings} />
        {bends.map((bend) => (
          <i
            key={bend}
            style={{ left: `${across(view, bend)}%`, top: `${down(view, zigzag.at(bend))}%` }}
          />
        ))}
      </div>
      {ticks(0.5 - view.reach, view.reach - 0.5, 7).map((bonus) => (
        <span key={bonus} className={styles.tick} style={{ left: `${across(view, bonus)}%` }}>
          {points(bonus)}
        </span>
      ))}
      <span className={styles.axis}>{t("plot.payoff")}</span>
    </div>
  );
});
