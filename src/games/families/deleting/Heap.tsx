import { range } from "d3-array";
import { type ReactElement, useState } from "react";
import { type Cutting, canSplit, piecesAt } from "@/solver/families/deleting/cutting";
import type { Outcome } from "@/solver/ruleset";
import { Stick } from "@/kit/boards/Stick";
import styles from "./Heap.module.css";
import { withCut } from "./marks";
import { useText } from "./text";

/** The colour that a heap of some size wears: that of a losing position if it is safe to leave. */
export type Coat = (size: number) => Outcome;

interface Props {
  readonly row: number;
  readonly heap: number;
  readonly cutting: Cutting;
  readonly cuts: readonly number[];
  readonly struck?: boolean;
  readonly coat?: Coat;
  /** Absent while the heap cannot be touched. */
  readonly onCut?: (at: number) => void;
  readonly onStrike?: () => void;
}

/** One heap as a row of sticks: a number to strike out, and places to cut. */
export function Heap(props: Props): ReactElement {
  const { row, heap, cutting, cuts, struck = false, coat, onCut, onStrike } = props;
  const t = useText();
  const [pointed, setPointed] = useState<number>();
  const { discards = false } = cutting;
  const cuttable = onCut !== undefined && canSplit(cutting, heap);
  const shown = cuttable && pointed !== undefined ? withCut(cuts, pointed, cutting) : cuts;
  const starts = [0, ...shown.toSorted((a, b) => a - b).map((cut) => cut + Number(discards))];
  const pieces = shown.length > 0 ? piecesAt(cutting, heap, shown) : [];

  const slot = (index: number): ReactElement => {
    const at = discards ? index : index + 1;
    const thrown = discards && shown.includes(at);
    const piece = starts.findLastIndex((start) => start <= index);
    const [start = 0, size] = [starts[piece], thrown ? undefined : pieces[piece]];
    return (
      <span
        key={index}
        className={styles.slot}
        data-piece={size === undefined ? undefined : (coat?.(size) ?? "")}
        data-first={index === start || undefined}
        data-last={index + 1 === start + (size ?? 0) || undefined}
        data-thrown={thrown || undefined}
      >
        <Stick state={thrown ? "lifted" : "standing"} seed={row * 3 + index} />
        {size !== undefined && index === start + Math.floor((size - 1) / 2) && (
          <b className={styles.size} data-between={size % 2 === 0 || undefined} aria-hidden="true">
            {size}
          </b>
        )}
        {cuttable && at < heap && (
          <button
            type="button"
            className={discards ? styles.throw : styles.cut}
            tabIndex={-1}
            data-line={row}
            data-shown={shown.includes(at) || undefined}
            aria-pressed={cuts.includes(at)}
            aria-label={t(discards ? "discard.name" : "cut.name", { row: row + 1, at: index + 1 })}
            onClick={() => {
              setPointed(undefined);
              onCut(at);
            }}
            onPointerEnter={({ pointerType }) => pointerType === "mouse" && setPointed(at)}
            onPointerLeave={() => setPointed(undefined)}
            onKeyUp={({ key }) => /^(Arrow|Home|End)/.test(key) && setPointed(at)}
            onBlur={() => setPointed(undefined)}
          />
        )}
      </span>
    );
  };

  const number = <b data-coat={coat?.(heap)}>{heap}</b>;
  return (
    <div className={styles.heap} data-struck={(struck && shown.length === 0) || undefined}>
      {onStrike ? (
        <button
          type="button"
          className={styles.number}
          tabIndex={-1}
          data-line={row}
          aria-pressed={struck}
          aria-label={t("strike.name", { heap, row: row + 1 })}
          onClick={onStrike}
        >
          {number} <small>{t("strike")}</small>
        </button>
      ) : (
        <span className={styles.number}>{number}</span>
      )}
      <span className={styles.sticks}>
        {heap === 0 && <i className={styles.empty}>{t("empty")}</i>}
        {range(heap).map(slot)}
      </span>
    </div>
  );
}
