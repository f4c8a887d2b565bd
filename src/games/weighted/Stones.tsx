import { range } from "d3-array";
import type { ReactElement } from "react";
import type { Handful } from "@/solver/games/weighted/rules";
import styles from "./Stones.module.css";
import { EMPTY, KINDS, type Kind, weigh } from "./handful";
import { useText } from "./text";

interface Props {
  readonly pile: Handful;
  /** The stones that are lifted, counted from the end of each row. */
  readonly hand?: Handful;
  /** The places to keep, so that nothing shifts as stones go. */
  readonly slots?: Handful;
  /** The stones that went last, whose outlines stay. */
  readonly last?: Handful;
  readonly small?: boolean;
  /** The row that the arrow keys work on. */
  readonly cursor?: Kind;
  /** Makes the stones buttons. `count` is how many of that kind are then in the hand. */
  readonly onLift?: (kind: Kind, count: number) => void;
}

/** A pile, as a row of heavy stones and a row of light ones. */
export function Stones(props: Props): ReactElement {
  const { pile, hand = EMPTY, slots = pile, last = EMPTY, small, cursor, onLift } = props;
  const t = useText();

  function place(kind: Kind, index: number): ReactElement {
    const count = pile[kind] - index;
    const lifted = count > 0 && count <= hand[kind];
    const absent = -count < last[kind] ? "taken" : "gone";
    return (
      <span key={index} className={styles.place}>
        <span
          className={styles.stone}
          data-state={count < 1 ? absent : lifted ? "lifted" : "lying"}
          aria-hidden="true"
        >
          {count > 0 && weigh({ ...EMPTY, [kind]: 1 })}
        </span>
        {onLift && count > 0 && (
          <button
            type="button"
            tabIndex={-1}
            aria-label={t(`lift.${kind}`, { count })}
            aria-pressed={lifted}
            onClick={() => onLift(kind, lifted ? count - 1 : count)}
          />
        )}
      </span>
    );
  }

  return (
    <div
      className={styles.pile}
      data-small={small || undefined}
      {...(!onLift && { role: "img", "aria-label": t("board", { ...pile }) })}
    >
      {KINDS.map((kind) => (
        <div
          key={kind}
          className={styles.row}
          data-kind={kind}
          data-cursor={kind === cursor || undefined}
        >
          <span className={styles.label} aria-hidden="true">
            <b>{pile[kind]}</b>
            {t(kind)}
          </span>
          <span className={styles.stones}>
            {range(slots[kind]).map((index) => place(kind, index))}
          </span>
        </div>
      ))}
    </div>
  );
}
