import { range } from "d3-array";
import { type CSSProperties, type ReactElement, type ReactNode, useState } from "react";
import { RowsSurface } from "@/kit/boards/RowsSurface";
import { Stick } from "@/kit/boards/Stick";
import type { RowsInput } from "@/kit/boards/use-rows-input";
import { useFigureText } from "@/kit/frame/text";
import styles from "./Bench.module.css";
import { useText } from "./text";

interface PieceProps {
  readonly side: "left" | "right" | "whole" | "copy";
  readonly count: number;
  readonly note: string;
  readonly children: ReactNode;
}

/** Sticks on the strip of wood that makes them one row. */
function Piece({ side, count, note, children }: PieceProps): ReactElement {
  return (
    <span className={styles.piece} data-side={side}>
      <span className={styles.sticks}>{children}</span>
      <span className={styles.strip} />
      <span className={styles.label} aria-hidden="true">
        <b>{count}</b> <span>{note}</span>
      </span>
    </span>
  );
}

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** A row and its copy, with a button in each gap of the row. */
export function WholeRow(props: { row: number; onSnap: (left: number) => void }): ReactElement {
  const { row, onSnap } = props;
  const t = useText();
  const [cursor, setCursor] = useState(1);
  const sticks = range(row).map((index) => (
    <span key={index} className={styles.place}>
      <Stick seed={index} />
    </span>
  ));
  return (
    <div className={styles.bench}>
      <div className={styles.pieces}>
        <Piece side="whole" count={row} note={t(row > 1 ? "snap.pickGap" : "snap.noGap")}>
          {sticks}
          {range(1, row).map((left) => (
            <button
              key={left}
              type="button"
              className={styles.gap}
              style={{ "--at": left } as CSSProperties}
              aria-label={t("snap.into", { left, right: row - left })}
              tabIndex={left === Math.min(cursor, row - 1) ? 0 : -1}
              data-gap={left}
              onFocus={() => setCursor(left)}
              onClick={() => onSnap(left)}
              onKeyDown={(event) => {
                const step = STEPS[event.key];
                if (step === undefined || event.altKey || event.metaKey) return;
                event.preventDefault();
                event.currentTarget.parentElement
                  ?.querySelector<HTMLElement>(`[data-gap="${left + step}"]`)
                  ?.focus();
              }}
            />
          ))}
        </Piece>
      </div>
      <Piece side="copy" count={row} note={t("snap.copy")}>
        {sticks}
      </Piece>
    </div>
  );
}

/** The two pieces and the copy, as three rows to play on. */
export function SnappedRow({ input }: { input: RowsInput }): ReactElement {
  const t = useText();
  const shared = useFigureText();
  const { heaps, slots = heaps } = input;
  return (
    <RowsSurface input={input} className={styles.bench}>
      {(stick) => {
        const piece = (row: number, side: PieceProps["side"]): ReactElement => (
          <Piece
            side={side}
            count={heaps[row] ?? 0}
            note={side === "copy" ? t("snap.copyRow") : shared("row", { row: row + 1 })}
          >
            {range(slots[row] ?? 0).map((index) => stick(row, index))}
          </Piece>
        );
        return (
          <>
            <div className={styles.pieces}>
              {piece(0, "left")}
              <span className={styles.crack}>
                {range(6).map((chip) => (
                  <i key={chip} style={{ "--chip": chip } as CSSProperties} />
                ))}
              </span>
              {piece(1, "right")}
            </div>
            {piece(2, "copy")}
          </>
        );
      }}
    </RowsSurface>
  );
}
