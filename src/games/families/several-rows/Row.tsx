import { range } from "d3-array";
import { type ReactElement, memo } from "react";
import { Stick, stickStates } from "@/kit/boards/Stick";
import { Cluster } from "@/kit/layout/layout";
import styles from "./Match.module.css";
import { useText } from "./text";

interface Props {
  readonly row: number;
  readonly heap: number;
  /** The row as the game began. */
  readonly slots: number;
  readonly lifted: number;
  readonly justTaken: number;
  /** Only the last stick can be lifted, and the whole row is its button. */
  readonly single: boolean;
  readonly open: boolean;
}

/** The sticks of one row. Its buttons say what they lift in `data-take`; the board listens. */
export const Row = memo(function Row(props: Props): ReactElement {
  const { row, heap, slots, lifted, justTaken, single, open } = props;
  const t = useText();
  const stateOf = stickStates(heap, lifted, justTaken);
  const button = (take: number): ReactElement => (
    <button
      type="button"
      tabIndex={-1}
      data-row={row}
      data-take={take}
      aria-label={t("lift", { take, row: row + 1 })}
      aria-pressed={take === lifted}
    />
  );
  return (
    <Cluster gap={0} justify="start">
      {range(slots).map((index) => (
        <span
          key={index}
          className={styles.slot}
          data-state={stateOf(index)}
          data-first={index === heap - lifted || undefined}
          data-last={index === heap - 1 || undefined}
        >
          <Stick state={stateOf(index)} seed={row * 5 + index} />
          {open && !single && index < heap && button(heap - index)}
        </span>
      ))}
      {open && single && heap > 0 && button(1)}
    </Cluster>
  );
});
