import { range } from "d3-array";
import type { ReactElement, ReactNode } from "react";
import { Box, type BoxProps, type Vars } from "@/kit/layout/Box";
import { Token } from "@/kit/layout/layout";
import styles from "./SmallBoard.module.css";
import { FILES, KINDS, RANKS, king, row, strip } from "./games";

/** The row has a square for each stick, and so none for its empty end. */
const SQUARES = {
  strip: strip.values.length,
  row: row.values.length - 1,
  king: king.values.length,
};

const KING = (
  <svg viewBox="0 0 24 24">
    <path d="M11 1h2v2h2v2h-2v3.5c3-3 9-2 8 3-.5 2.5-3 4-3.5 6.5h-11C6 15.5 3.5 14 3 11.5c-1-5 5-6 8-3V5H9V3h2zM6 19.5h12V22H6z" />
  </svg>
);

interface Props extends Omit<BoxProps, "children" | "className"> {
  readonly kind: (typeof KINDS)[number];
  /** The square that the piece stands on. */
  readonly at: number | undefined;
  readonly children: (square: number) => ReactNode;
}

/** A small game's squares, each `--cell` wide and `--tall` high, and the piece that glides over them. */
export function SmallBoard({ kind, at, vars, children, ...box }: Props): ReactElement {
  const [files, ranks] = kind === "king" ? [FILES, RANKS] : [SQUARES[kind], 1];
  const place = (square: number): Vars => ({
    x: square % files,
    y: ranks - 1 - Math.floor(square / files),
  });
  return (
    <Box {...box} className={styles.board} vars={{ files, ranks, ...vars }} data-kind={kind}>
      {range(SQUARES[kind]).map((square) => (
        <Box
          key={square}
          className={styles.square}
          vars={place(square)}
          data-square={`${KINDS.indexOf(kind)}-${square}`}
        >
          {children(square)}
        </Box>
      ))}
      {at !== undefined && (
        <Box className={styles.piece} vars={place(at)} aria-hidden="true">
          {kind === "king" ? KING : <Token look="ink">{at}</Token>}
        </Box>
      )}
    </Box>
  );
}
