import { range } from "d3-array";
import type { CSSProperties, ReactElement } from "react";
import { eliminationOrder } from "@/solver/games/josephus/theorem";
import styles from "./Ring.module.css";
import { useText } from "./text";

interface Props {
  readonly count: number;
  readonly gone: number;
  /** A number to single out. */
  readonly marked?: number;
  /** The row of the table that a number flies to when it leaves. The parent sets where rows lie. */
  readonly rowOf?: (member: number) => number | undefined;
}

/** 1, …, `count` round a circle, with a hand that points at the last to leave. */
export function Ring({ count, gone, marked, rowOf }: Props): ReactElement {
  const t = useText();
  const order = eliminationOrder(count);
  const members = range(1, count + 1).filter((member) => order.indexOf(member) >= gone);
  // The hand only ever turns forwards, so it keeps count of its laps.
  const left = order.slice(0, gone);
  const laps = left.filter((member, index) => member < (left[index - 1] ?? 0)).length;
  const turns = laps + ((left.at(-1) ?? 1) - 1) / count;

  return (
    <div
      className={styles.ring}
      role="img"
      aria-label={members.length > 0 ? t("ring.label", { members }) : t("ring.empty")}
    >
      <span className={styles.hand} style={{ rotate: `${turns.toFixed(4)}turn` }} />
      <span className={styles.hub}>
        <b>{members.length}</b>
        {t("ring.left")}
      </span>
      {range(1, count + 1).map((member) => {
        const angle = (2 * Math.PI * (member - 1)) / count;
        const out = !members.includes(member);
        const row = rowOf?.(member);
        const outlasting = count - 1 - order.indexOf(member);
        const place = {
          "--sin": Math.sin(angle).toFixed(3),
          "--cos": Math.cos(angle).toFixed(3),
          "--row": row,
        };
        return (
          <span key={member} style={place as CSSProperties}>
            <span className={styles.seat} data-marked={member === marked || undefined}>
              {out && member}
            </span>
            <span
              className={styles.member}
              data-state={out ? (row === undefined ? "out" : "landed") : "in"}
              data-plain={(rowOf && row === undefined) || undefined}
              data-last={outlasting === 0 || undefined}
            >
              <span>{member}</span>
              {row !== undefined && <b>{outlasting}</b>}
            </span>
          </span>
        );
      })}
    </div>
  );
}
