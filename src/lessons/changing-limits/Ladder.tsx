import { range } from "d3-array";
import type { CSSProperties, ReactElement, ReactNode } from "react";
import type { Band } from "@/solver/games/turn-cap/theorem";
import styles from "./Ladder.module.css";
import { WORD_JOINER, bandName } from "./games";
import { useText } from "./text";

interface Props {
  /** The losing runs of turns 1, 2, … One that passes `last` is drawn running off the edge. */
  readonly rows: readonly (readonly Band[])[];
  readonly cap: (turn: number) => number;
  readonly last: number;
  /** SVG under and over the bands. Heap x spans x to x + 1, and turn k spans k − 1 to k. */
  readonly under?: ReactNode;
  readonly over?: ReactNode;
  readonly onPoint?: (heap: number, turn: number) => void;
}

const TICK = 5;
const LARGEST_CAP_SHOWN = 99;

/** One number line of heaps for each turn, with its losing bands. */
export function Ladder({ rows, cap, last, under, over, onPoint }: Props): ReactElement {
  const t = useText();
  const cells = last + 1;
  const layer = (drawing: ReactNode): ReactNode =>
    drawing && (
      <svg viewBox={`0 0 ${cells} ${rows.length}`} preserveAspectRatio="none">
        {drawing}
      </svg>
    );
  // Bands that are out of sight wait past the edge, so that they slide in and out.
  const bandAt = (runs: readonly Band[], n: number): ReactElement => {
    const parked = cells + 1 + 3 * (n - runs.length);
    const { least, most } = runs[n] ?? { least: parked, most: parked };
    const name = most > last ? `${least}…` : bandName({ least, most });
    const wide = Math.max(1, Math.min(most, last) - least + 1);
    return (
      <span
        key={n}
        data-cut={most > last || undefined}
        style={{ "--at": least, "--wide": wide } as CSSProperties}
      >
        {least <= last && <b data-length={name.replaceAll(WORD_JOINER, "").length}>{name}</b>}
      </span>
    );
  };

  return (
    <div
      className={styles.ladder}
      style={{ "--cells": cells } as CSSProperties}
      data-roomy={under ? "" : undefined}
      role="img"
      aria-label={rows
        .map((runs, row) =>
          t("ladder.row", { turn: row + 1, last, bands: bandsWithin(runs, last) }),
        )
        .join(" ")}
    >
      <div className={styles.heads}>
        <span>{t("ladder.turn")}</span>
        <span>{t("ladder.cap")}</span>
      </div>
      <div className={styles.turns}>
        {range(1, rows.length + 1).map((turn) => (
          <div key={turn}>
            <span>{turn}</span>
            <b>{cap(turn) > LARGEST_CAP_SHOWN ? `>${LARGEST_CAP_SHOWN}` : cap(turn)}</b>
          </div>
        ))}
      </div>
      <div className={styles.ticks}>
        {range(0, cells, TICK).map((heap) => (
          <span key={heap} style={{ "--at": heap } as CSSProperties}>
            {heap}
          </span>
        ))}
      </div>
      <div
        className={styles.plot}
        onClick={({ currentTarget, clientX, clientY }) => {
          const { left, top, width, height } = currentTarget.getBoundingClientRect();
          onPoint?.(
            Math.floor(((clientX - left) / width) * cells),
            1 + Math.floor(((clientY - top) / height) * rows.length),
          );
        }}
      >
        {layer(under)}
        {rows.map((runs, row) => (
          <div key={row} className={styles.line}>
            {range(Math.ceil(cells / 2)).map((n) => bandAt(runs, n))}
          </div>
        ))}
        {layer(over)}
      </div>
      <span className={styles.axis}>{t("ladder.heap")}</span>
    </div>
  );
}

/** The names of the runs, cut off at `last`. */
export function bandsWithin(runs: readonly Band[], last: number): string[] {
  return runs
    .filter(({ least }) => least <= last)
    .map(({ least, most }) => bandName({ least, most: Math.min(most, last) }));
}
