import { type CSSProperties, type KeyboardEvent, type ReactElement, useState } from "react";
import { landings } from "@/solver/games/maximum/fractal";
import styles from "./Towers.module.css";
import { useText } from "./text";

/** Heaps to a line on a phone. The style sheet has the same number. */
const LINE = 10;

export interface Reach {
  readonly heap: number;
  /** Its smallest option. */
  readonly from: number;
  /** The heap that has just left the window, if one has. */
  readonly dropped?: number | undefined;
}

interface Props {
  readonly values: readonly number[];
  /** Adds a row with each heap's limit. */
  readonly limit?: (heap: number) => number;
  readonly crossed?: readonly number[];
  /** The survivors have closed up, over outlines of the original sequence. */
  readonly slid?: boolean;
  /** Stops the sequence at one heap, and shades that heap's options. */
  readonly reach?: Reach;
  readonly onPick?: (heap: number) => void;
}

function place(name: string, index: number): Record<string, number> {
  return {
    [`--${name}`]: index,
    [`--${name}-column`]: index % LINE,
    [`--${name}-line`]: Math.floor(index / LINE),
  };
}

/** A sequence of Grundy values, each a tower of that height, which can slide along the line. */
export function Towers(props: Props): ReactElement {
  const { values, limit, crossed = [], slid = false, reach, onPick } = props;
  const t = useText();
  const [cursor, setCursor] = useState(0);
  const lands = landings(values);
  const shown = reach ? values.slice(0, reach.heap + 1) : values;

  const step = (event: KeyboardEvent<HTMLElement>): void => {
    const last = values.length - 1;
    const to = { ArrowLeft: cursor - 1, ArrowRight: cursor + 1, Home: 0, End: last }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    event.currentTarget.parentElement?.querySelectorAll("button")[to]?.focus();
  };

  const tower = (value: number, heap: number): ReactElement => {
    const to = (slid ? lands[heap] : undefined) ?? heap;
    const shared = {
      className: styles.tower,
      style: {
        "--value": value,
        "--order": heap / values.length,
        ...place("at", to),
        ...place("from", reach?.dropped ?? heap),
      } as CSSProperties,
      "data-zero": value === 0 || undefined,
      "data-crossed": crossed.includes(heap) || undefined,
      "data-misfit": values[to] !== value || undefined,
      "data-new": heap === reach?.heap || undefined,
      "data-dropped": heap === reach?.dropped || undefined,
      "data-past": (reach && heap < reach.from) === true || undefined,
      children: (
        <>
          <span className={styles.bar} />
          <span className={styles.tile}>{value}</span>
        </>
      ),
    };
    return onPick ? (
      <button
        key={heap}
        type="button"
        {...shared}
        tabIndex={heap === cursor ? 0 : -1}
        aria-label={t("towers.heap", { heap, value })}
        aria-pressed={crossed.includes(heap)}
        onFocus={() => setCursor(heap)}
        onKeyDown={step}
        onClick={() => onPick(heap)}
      />
    ) : (
      <span key={heap} {...shared} />
    );
  };

  return (
    <div
      className={styles.towers}
      role={onPick ? "group" : "img"}
      aria-label={t("towers.label", { values: shown })}
      data-slid={slid || undefined}
      data-limits={limit && ""}
      style={{ "--count": values.length, "--most": Math.max(6, ...values) } as CSSProperties}
    >
      {values.map((value, heap) => (
        <span
          key={heap}
          className={styles.slot}
          style={{ "--value": value } as CSSProperties}
          data-option={(reach && heap >= reach.from && heap < reach.heap) === true || undefined}
          data-current={heap === reach?.heap || undefined}
          aria-hidden="true"
        >
          <span className={styles.outline} />
          <span className={styles.original}>{value}</span>
          <span className={styles.heap}>{heap}</span>
          {limit && <span className={styles.limit}>{limit(heap)}</span>}
          {heap % LINE === 0 && (
            <span className={styles.labels} data-repeat={heap > 0 || undefined}>
              <span className={styles.kept}>{t("towers.kept")}</span>
              <span>{t("towers.value")}</span>
              <span>{t("towers.size")}</span>
              {limit && <span>{t("towers.limit")}</span>}
            </span>
          )}
        </span>
      ))}
      {shown.map(tower)}
    </div>
  );
}
