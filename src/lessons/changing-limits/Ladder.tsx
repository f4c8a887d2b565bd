import { range } from "d3-array";
import type { ReactElement, ReactNode } from "react";
import type { Band } from "@/solver/games/turn-cap/theorem";
import { Plot, type PlotProps } from "@/kit/plot/Plot";
import { Label } from "@/kit/plot/layers";
import styles from "./Ladder.module.css";
import { WORD_JOINER, bandName } from "./games";
import { useText } from "./text";

interface Props extends Pick<PlotProps, "keys" | "onPoint" | "children"> {
  /** The losing runs of turns 1, 2, … One that passes `last` is drawn running off the edge. */
  readonly rows: readonly (readonly Band[])[];
  readonly cap: (turn: number) => number;
  readonly last: number;
  /** What the keys do. */
  readonly help?: string;
  /** Marks under the bands; its children lie over them. Heap x of turn k is the point (x, k). */
  readonly under?: ReactNode;
}

const TICK = 5;
const LARGEST_CAP_SHOWN = 99;

/** One number line of heaps for each turn, with its losing bands. */
export function Ladder({ rows, cap, last, help, under, children, ...plot }: Props): ReactElement {
  const t = useText();
  const cells = last + 1;
  const row = under ? "3.75rem" : "2.25rem";
  // Bands that are out of sight wait past the edge, so that they slide in and out.
  const bandAt = (runs: readonly Band[], turn: number, n: number): ReactElement => {
    const parked = cells + 1 + 3 * (n - runs.length);
    const { least, most } = runs[n] ?? { least: parked, most: parked };
    const name = most > last ? `${least}…` : bandName({ least, most });
    const wide = Math.max(1, Math.min(most, last) - least + 1);
    const letters = Math.max(2, name.replaceAll(WORD_JOINER, "").length);
    return (
      <Label key={n} at={[least - 0.5, turn]} side="right" look="P" vars={{ wide, letters }}>
        {least <= last && <b>{name}</b>}
      </Label>
    );
  };
  const turnAndCap = (turn: number): ReactElement => (
    <span className={styles.turn}>
      {turn} <b>{cap(turn) > LARGEST_CAP_SHOWN ? `>${LARGEST_CAP_SHOWN}` : cap(turn)}</b>
    </span>
  );
  const lines = rows.map((runs, index) =>
    t("ladder.row", { turn: index + 1, last, bands: bandsWithin(runs, last) }),
  );

  return (
    <Plot
      {...plot}
      label={(help ? [help, ...lines] : lines).join(" ")}
      x={{ domain: [-0.5, last + 0.5], ticks: last / TICK, label: t("ladder.heap") }}
      y={{
        domain: [rows.length + 0.5, 0.5],
        ticks: rows.length,
        format: turnAndCap,
        label: (
          <span className={styles.turn}>
            {t("ladder.turn")} <span>{t("ladder.cap")}</span>
          </span>
        ),
      }}
      height={`calc(${rows.length} * ${row})`}
      vars={{ cells, row, "gutter-y": "3.875rem" }}
    >
      {under}
      <div className={styles.bands} aria-hidden="true">
        {rows.map((runs, index) =>
          range(Math.ceil(cells / 2)).map((n) => bandAt(runs, index + 1, n)),
        )}
      </div>
      {children}
    </Plot>
  );
}

/** The names of the runs, cut off at `last`. */
export function bandsWithin(runs: readonly Band[], last: number): string[] {
  return runs
    .filter(({ least }) => least <= last)
    .map(({ least, most }) => bandName({ least, most: Math.min(most, last) }));
}
