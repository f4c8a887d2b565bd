import { range } from "d3-array";
import type { CSSProperties, ReactElement } from "react";
import { totalWeight, weightTaken } from "@/solver/games/josephus/weights";
import type { Rows, Take } from "@/solver/rows";
import styles from "./Load.module.css";
import { useText } from "./text";
import { kindOf, moveInWords, signed } from "./words";

interface Props {
  readonly position: Rows;
  /** The places to keep, so that nothing shifts as things go. */
  readonly start: Rows;
  /** What is chosen, counted from the end of its row. */
  readonly hand: Take;
  readonly onChoose?: (hand: Take) => void;
}

/** Past this many of one kind, everything is drawn smaller. */
const MANY = 24;
/** The weight at which the tray has made most of its travel. */
const STIFFNESS = 8;

/** A tray on a spring, pressed down by stones and pulled up by balloons. */
export function Load({ position, start, hand, onChoose }: Props): ReactElement {
  const t = useText();

  function place(row: number, index: number): ReactElement {
    const take = (position.heaps[row] ?? 0) - index;
    const chosen = row === hand.row && take > 0 && take <= hand.take;
    return (
      <span
        key={index}
        className={styles.place}
        data-state={take < 1 ? "gone" : chosen ? "chosen" : "resting"}
      >
        <span className={styles.body} aria-hidden="true">
          {signed(weightTaken({ row, take: 1 }))}
        </span>
        {onChoose && take > 0 && (
          <button
            type="button"
            tabIndex={-1}
            aria-label={t("choose", { what: moveInWords(t, { row, take }) })}
            aria-pressed={chosen}
            onClick={() => onChoose({ row, take: chosen && take === hand.take ? 0 : take })}
          />
        )}
      </span>
    );
  }

  const sink = Math.tanh(totalWeight(position) / STIFFNESS).toFixed(2);
  return (
    <div
      className={styles.load}
      data-small={Math.max(...start.heaps) > MANY || undefined}
      style={{ "--sink": sink } as CSSProperties}
    >
      <div className={styles.tray}>
        {[1, 0].map((row) => (
          <div key={row} className={styles[kindOf(row)]}>
            {range(start.heaps[row] ?? 0).map((index) => place(row, index))}
          </div>
        ))}
      </div>
      <svg className={styles.spring} viewBox="0 0 40 12" preserveAspectRatio="none" aria-hidden>
        <path d="M20 0l12 1-24 2 24 2-24 2 24 2-24 2 12 1M0 12h40" />
      </svg>
    </div>
  );
}
