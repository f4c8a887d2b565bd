import type { ReactElement } from "react";
import { clocksOf } from "@/solver/games/moore/theorem";
import { Cluster, Note, Stack, Token } from "@/kit/layout/layout";
import { colour } from "@/kit/plot/Path";
import styles from "./Clocks.module.css";
import { Dial } from "./Dial";
import { useText } from "./text";

interface Props {
  readonly heaps: readonly number[];
  readonly hours: number;
  /** Keeps enough columns for a row this long, so that the table holds still. */
  readonly roomFor?: number;
  /** The heaps before a move. Digits that differ from theirs are picked out. */
  readonly before?: readonly number[];
  /** The size of the column being worked on. */
  readonly current?: number;
  readonly compact?: boolean;
}

/** Heaps in binary. The ones of each column hang on a cord, which winds the clock beneath it. */
export function Clocks(props: Props): ReactElement {
  const { heaps, hours, roomFor, before = heaps, current, compact } = props;
  const t = useText();
  const widest = Math.max(roomFor ?? 1, ...before);
  const clocks = clocksOf(heaps, hours, widest);
  const earlier = clocksOf(before, hours, widest);
  const readings = clocks.map(({ size, rows, hour }) =>
    t("clock", { size, count: rows.length, hour }),
  );
  return (
    <Cluster
      className={styles.clocks}
      gap={0}
      align="start"
      nowrap
      role="img"
      aria-label={`${t("clocks", { heaps, hours })} ${readings.join(" ")}`}
      data-compact={compact}
    >
      <div className={styles.sizes}>
        {heaps.map((heap, row) => (
          <span key={row} data-changed={heap !== before[row] || undefined}>
            <b>{heap}</b> =
          </span>
        ))}
      </div>
      {clocks.map(({ size, rows, hour }, column) => (
        <Stack key={size} look={size === current && "wash"} gap={0} align="center">
          <div className={styles.cord}>
            {heaps.map((_, row) => {
              const one = rows.includes(row);
              const changed = one !== earlier[column]?.rows.includes(row);
              return (
                <Token
                  key={row}
                  look={one ? "ink" : changed && "unknown"}
                  data-changed={changed || undefined}
                >
                  {Number(one)}
                </Token>
              );
            })}
          </div>
          <svg viewBox="-24 -24 48 48" aria-hidden="true">
            <Dial hours={hours} count={rows.length} hour={hour} />
          </svg>
          <b style={{ color: colour(hour === 0 ? "lose" : "win") }}>{hour}</b>
          <Note>{t("size", { size })}</Note>
        </Stack>
      ))}
    </Cluster>
  );
}
