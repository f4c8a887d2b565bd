import { range } from "d3-array";
import type { ReactElement, ReactNode } from "react";
import { Board, Spot } from "@/kit/boards/Board";
import { RowsSurface } from "@/kit/boards/RowsSurface";
import { Stick } from "@/kit/boards/Stick";
import type { RowsInput } from "@/kit/boards/use-rows-input";
import { useFigureText } from "@/kit/frame/text";
import { Box } from "@/kit/layout/Box";
import { Note } from "@/kit/layout/layout";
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
      <Note className={styles.label} aria-hidden="true">
        <Box as="b" size="l">
          {count}
        </Box>
        {note}
      </Note>
    </span>
  );
}

/** A row and its copy, with a button in each gap of the row. */
export function WholeRow(props: { row: number; onSnap: (left: number) => void }): ReactElement {
  const { row, onSnap } = props;
  const t = useText();
  const sticks = range(row).map((index) => (
    <span key={index} className={styles.place}>
      <Stick seed={index} />
    </span>
  ));
  return (
    <Board label={t("snap.pickGap")} className={styles.bench}>
      <Piece side="whole" count={row} note={t(row > 1 ? "snap.pickGap" : "snap.noGap")}>
        {sticks}
        {range(1, row).map((left) => (
          <Spot
            key={left}
            className={styles.gap}
            vars={{ left }}
            label={t("snap.into", { left, right: row - left })}
            onClick={() => onSnap(left)}
          />
        ))}
      </Piece>
      <Piece side="copy" count={row} note={t("snap.copy")}>
        {sticks}
      </Piece>
    </Board>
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
                  <Box key={chip} as="i" vars={{ chip }} />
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
