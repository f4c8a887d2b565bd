import { range } from "d3-array";
import { scaleLinear } from "d3-scale";
import type { ReactElement, ReactNode } from "react";
import type { ScoringSubtraction } from "@/solver/games/scoring-octal/theorem";
import { Beside, Note, Stack } from "@/kit/layout/layout";
import { Plot } from "@/kit/plot/Plot";
import { Bars } from "@/kit/plot/marks";
import styles from "./Chart.module.css";
import { useText } from "./text";

/** Enough heaps to show the settling and two periods after it. */
export function heapsShown({ from, period }: ScoringSubtraction): number[] {
  return range(Math.max(40, from + 2 * period + 4));
}

interface Props {
  readonly sizes: ScoringSubtraction;
  /** The largest lead. */
  readonly most: number;
  /** Marks over the bars. Both halves draw them, so each needs `clip`. */
  readonly children: ReactNode;
  readonly onPick?: (heap: number) => void;
}

/** The lead of each heap as a bar. It has two halves, which a narrow frame sets on two lines. */
export function Chart({ sizes, most, children, onPick }: Props): ReactElement {
  const t = useText();
  const heaps = heapsShown(sizes);
  const count = heaps.length;
  const half = Math.ceil(count / 2);
  const leads = heaps.map((heap) => sizes.lead(heap));
  const format = (lead: number): ReactElement => <span className={styles.lead}>{lead}</span>;
  const ticks = scaleLinear()
    .domain([0, count - 2])
    .ticks();
  return (
    <Stack gap={1} role="img" aria-label={t("chart.label", { leads })}>
      <Note>{t("chart.lead")}</Note>
      <Beside className={styles.halves} gap={[2, 0]} aria-hidden="true">
        {[0, half].map((first) => (
          <Plot
            key={first}
            height="var(--height)"
            x={{
              domain: [first - 0.5, first + half - 0.5],
              ticks: ticks.filter((heap) => heap >= first && heap < first + half),
            }}
            y={{ domain: [-1, most + 0.5], ticks: range(most + 1), grid: true, format }}
            style={onPick && { cursor: "pointer" }}
            onPoint={([heap]) => onPick?.(Math.max(0, Math.min(count - 1, Math.round(heap))))}
          >
            <Bars points={[...leads.entries()].slice(first, first + half)} />
            {children}
          </Plot>
        ))}
      </Beside>
      <Note align="center">{t("chart.heap")}</Note>
    </Stack>
  );
}
