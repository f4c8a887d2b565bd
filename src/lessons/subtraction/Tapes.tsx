import { range } from "d3-array";
import type { ReactElement, ReactNode } from "react";
import { type Strip, agreements, agrees } from "@/solver/families/subtraction/windows";
import { cssVars } from "@/kit/layout/Box";
import { Note, Stack, Token } from "@/kit/layout/layout";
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
      data-cell=""
      style={cssVars({ at: heap, late: Math.max(0, place - end) })}
    >
      {content}
    </span>
  );
  const number = (heap: number): ReactElement => <Note size="xs">{heap}</Note>;
  const copied = shift === undefined ? 0 : Math.max(known, end + Number(asking)) - shift;

  return (
    <Stack
      gap={1}
      className={styles.tapes}
      vars={{ start, width, shift: shift ?? 0 }}
      aria-hidden="true"
    >
      <Note>{t("tapes.strip")}</Note>
      <div className={styles.view}>
        <div className={styles.camera}>
          <span className={styles.window} data-matched={matched || undefined} />
          <div className={styles.lane}>
            {range(Math.max(0, start - IN_VIEW), end + IN_VIEW).map((heap) =>
              cell(
                heap,
                <>
                  {number(heap)}
                  {heap < known ? (
                    <Value of={at(heap)} />
                  ) : (
                    <Token look="unknown">{asking && heap === end && "?"}</Token>
                  )}
                </>,
              ),
            )}
          </div>
          <div className={styles.signs} key={`${start} ${shift ?? 0}`}>
            {shift !== undefined &&
              range(Math.max(start, shift), known).map((heap) =>
                cell(heap, agrees(strip, heap, shift) ? <b>=</b> : <Note size="m">≠</Note>),
              )}
          </div>
          <div className={styles.lane} data-copy="">
            {range(copied).map((heap) =>
              cell(
                heap,
                <>
                  <Value of={at(heap)} />
                  {number(heap)}
                </>,
                heap + (shift ?? 0),
              ),
            )}
          </div>
        </div>
      </div>
      <Note>{shift === undefined ? t("tapes.none") : t("tapes.copy", { shift })}</Note>
    </Stack>
  );
}
