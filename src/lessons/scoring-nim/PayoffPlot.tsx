import { scaleLinear } from "d3-scale";
import {
  type ComponentProps,
  type CSSProperties,
  type ReactElement,
  type ReactNode,
  memo,
} from "react";
import { points } from "@/text/points";
import { Note } from "@/kit/layout/layout";
import { Plot } from "@/kit/plot/Plot";
import { Label } from "@/kit/plot/layers";
import { Dots } from "@/kit/plot/marks";
import { Curves } from "./Curves";
import styles from "./Explorer.module.css";
import { useText } from "./text";

interface Props extends ComponentProps<typeof Curves> {
  readonly traced?: CSSProperties;
  /** Names the axis, where no handle does. */
  readonly xLabel?: string;
  /** Marks over the payoff. */
  readonly children?: ReactNode;
}

/** None stands at either end, where its number would stick out. */
function ticksWithin(from: number, to: number, count: number): number[] {
  return scaleLinear()
    .domain([from + 0.5, to - 0.5])
    .ticks(count);
}

/** The payoff against the bonus, with its axes and a dot at each bend. */
export const PayoffPlot = memo(function PayoffPlot(props: Props): ReactElement {
  const { traced, xLabel, children, ...curves } = props;
  const {
    zigzag,
    view: { reach, low, high },
  } = curves;
  const t = useText();
  const bends = zigzag.breakpoints;
  return (
    <Plot
      x={{ domain: [-reach, reach], ticks: ticksWithin(-reach, reach, 7), label: xLabel }}
      label={t(bends.length > 0 ? "plot.label" : "plot.straight", {
        bends: bends.map((bend) => points(t, bend)),
      })}
      y={{
        domain: [low, high],
        ticks: ticksWithin(low, high, 4).filter(Number.isInteger),
        grid: true,
      }}
      height="var(--height, 11rem)"
    >
      <div className={styles.traced} style={traced}>
        <Curves {...curves} />
        <Dots points={bends.map((bend) => [bend, zigzag.at(bend)])} />
      </div>
      {children}
      <Label at={[0, high]} side="right" pad={[0, 2]}>
        <Note>{t("plot.payoff")}</Note>
      </Label>
    </Plot>
  );
});
