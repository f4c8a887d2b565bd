import type { ReactElement, ReactNode } from "react";
import { type Column, columnsOf } from "@/solver/bundles";
import type { Outcome } from "@/solver/ruleset";
import { Spot } from "@/kit/boards/Board";
import { BitTable } from "@/kit/charts/BitTable";
import { Box } from "@/kit/layout/Box";
import styles from "./Lens.module.css";
import { TILE, Tile } from "./Tile";

interface Props {
  readonly label: string;
  readonly rows: readonly number[];
  /** What stands before each row, when that is not its number. */
  readonly heads?: readonly ReactNode[];
  /** How many columns to draw. */
  readonly width: number;
  /** The column in the lens, counted from 0 on the right, and its verdict if it gives one. */
  readonly lens: number;
  readonly verdict?: Outcome;
  readonly total: ReactNode;
  readonly foot: (column: number) => ReactNode;
  /** Wraps or replaces a digit. */
  readonly dress?: (tile: ReactElement<{ one: boolean }>, row: number, column: number) => ReactNode;
  /** For a table that stands beside something else. */
  readonly small?: boolean;
}

export function Digit({ one }: { one: boolean }): ReactElement {
  return (
    <svg viewBox={`0 0 ${TILE} ${TILE}`} role="img" aria-label={one ? "1" : "0"}>
      <Tile one={one} />
    </svg>
  );
}

/** Rows of binary digits under a lens, which slides leftwards from column to column. */
export function Lens(props: Props): ReactElement {
  const { label, rows, width, lens, verdict, total, foot, small } = props;
  const dress = props.dress ?? ((tile) => tile);
  const place = ({ size }: Column): number => Math.log2(Number(size));
  return (
    <Box className={styles.bits} data-small={small} vars={{ lens }}>
      <span className={styles.lens} data-outcome={verdict} />
      <BitTable
        className={styles.table}
        label={label}
        columns={columnsOf(rows, 2 ** (width - 1))}
        heads={props.heads ?? rows.map((number, row) => <b key={row}>{number}</b>)}
        total={total}
        digit={(row, column) =>
          dress(<Digit one={column.rows.includes(row)} />, row, place(column))
        }
        foot={(column) => foot(place(column))}
        tint={(column) => ({ "data-side": Math.sign(place(column) - lens) })}
      />
    </Box>
  );
}

interface FlipProps {
  readonly name: string;
  readonly onFlip: () => void;
  readonly children: ReactElement<{ one: boolean }>;
}

/** A digit that the reader can flip. It belongs inside a `Board`. */
export function Flip({ name, onFlip, children }: FlipProps): ReactElement {
  return (
    <Spot className={styles.flip} label={name} pressed={children.props.one} onClick={onFlip}>
      {children}
    </Spot>
  );
}
