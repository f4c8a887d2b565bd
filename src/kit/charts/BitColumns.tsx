import type { ReactElement, ReactNode } from "react";
import { columnsOf } from "@/solver/bundles";
import type { Whole } from "@/solver/input/fields";
import { nimSum } from "@/solver/nim-sum";
import { useFigureText } from "../frame/text";
import { classes } from "../layout/Box";
import styles from "./BitColumns.module.css";
import { BitTable } from "./BitTable";
import { Scroller } from "./Scroller";

interface Props {
  readonly heaps: readonly Whole[];
  /** Keeps enough columns for a row this long, so that the table holds still during a game. */
  readonly roomFor?: Whole;
  /** The index of a row to pick out. */
  readonly marked?: number;
}

/** A 1 and a 0 are different elements, so that a stylesheet can animate a change. */
function bit(one: boolean): ReactElement {
  return one ? <b>1</b> : <span>0</span>;
}

interface SumProps extends Props {
  readonly className?: string;
  readonly label?: string;
  /** What stands before the bottom line. */
  readonly total: ReactNode;
  /** The worth of a column to pick out. */
  readonly markedSize?: number;
  /** The index of a row to hide, and to leave out of the sum. */
  readonly covered?: number;
}

/** Rows in binary, one above another, with their nim-sum beneath and the odd columns tinted. */
export function BitSum(props: SumProps): ReactElement {
  const { heaps, roomFor, covered, markedSize, className, ...table } = props;
  return (
    <BitTable
      {...table}
      className={classes(styles.bits, className)}
      columns={columnsOf(covered === undefined ? heaps : heaps.with(covered, 0), roomFor)}
      heads={heaps.map((heap, row) => (
        <span key={row}>{heap} =</span>
      ))}
      digit={(row, { rows }) =>
        row === covered ? <span key="covered">?</span> : bit(rows.includes(row))
      }
      foot={({ alone }) => bit(alone !== undefined)}
      tint={({ size, alone }) => ({
        "data-odd": alone !== undefined || undefined,
        "data-marked": Number(size) === markedSize || undefined,
      })}
    />
  );
}

/** A `BitSum` that stands alone: it names its total, and scrolls if it must. */
export function BitColumns(props: Props): ReactElement {
  const t = useFigureText();
  const total = (
    <>
      <small>{t("nimSum")}</small> {String(nimSum(props.heaps))} =
    </>
  );
  return (
    <Scroller label={t("bits")}>
      <BitSum {...props} total={total} />
    </Scroller>
  );
}
