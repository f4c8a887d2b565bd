import { range } from "d3-array";
import type { CSSProperties, ReactElement, ReactNode } from "react";
import { type Strip, agreements, agrees } from "@/solver/families/subtraction/windows";
import { Verdict } from "@/kit/charts/Verdict";
import styles from "./Tapes.module.css";
import { Value } from "./Value";
import { useText } from "./text";

interface Props {
  readonly strip: Strip;
  /** The first heap in the window. */
  readonly start: number;
  /** How far the copy is moved along. Without it there is nothing to compare yet. */
  readonly shift: number | undefined;
  /** How many values past the window are known. */
  readonly ahead: number;
  /** Marks the heap after the window as the one in question. */
  readonly asking?: boolean;
}

/** No frame shows more heaps than this past a window. */
export const IN_VIEW = 22;

/** The strip of values over a shifted copy of itself, with one window across both. */
export function Tapes({ strip, start, shift, ahead, asking = false }: Props): ReactElement {
  const t = useText();
  const { width, at } = strip;
  const end = start + width;
  const known = end + ahead;
  const matched = shift !== undefined && agreements(strip, start, shift) === width;
  const cell = (heap: number, content: ReactNode, place = heap): ReactElement => (
    <span
      key={heap}
      className={styles.cell}
      style={{ "--at": heap, "--late": Math.max(0, place - end) } as CSSProperties}
    >
      {content}
    </span>
  );
  const copied = shift === undefined ? 0 : Math.max(known, end + Number(asking)) - shift;

  return (
    <div
      className={styles.tapes}
      style={{ "--start": start, "--width": width, "--shift": shift ?? 0 } as CSSProperties}
      data-matched={matched || undefined}
      aria-hidden="true"
    >
      <span className={styles.name}>{t("tapes.strip")}</span>
      <div className={styles.view}>
        <div className={styles.camera}>
          <span className={styles.window} />
          <div className={styles.lane}>
            {range(Math.max(0, start - IN_VIEW), end + IN_VIEW).map((heap) =>
              cell(
                heap,
                <>
                  <small>{heap}</small>
                  {heap < known ? (
                    <b>
                      <Value of={at(heap)} />
                    </b>
                  ) : (
                    <Verdict outcome={undefined}>{asking && heap === end && "?"}</Verdict>
                  )}
                </>,
              ),
            )}
          </div>
          <div className={styles.signs} key={`${start} ${shift ?? 0}`}>
            {shift !== undefined &&
              range(Math.max(start, shift), known).map((heap) =>
                cell(heap, agrees(strip, heap, shift) ? <b>=</b> : <i>≠</i>),
              )}
          </div>
          <div className={styles.lane} data-copy="">
            {range(copied).map((heap) =>
              cell(
                heap,
                <>
                  <b>
                    <Value of={at(heap)} />
                  </b>
                  <small>{heap}</small>
                </>,
                heap + (shift ?? 0),
              ),
            )}
          </div>
        </div>
      </div>
      <span className={styles.name}>
        {shift === undefined ? t("tapes.none") : t("tapes.copy", { shift })}
      </span>
    </div>
  );
}
