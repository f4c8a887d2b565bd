import type { ReactElement } from "react";
import type { Column } from "@/solver/bundles";
import { BitTable, bit } from "@/kit/charts/BitTable";
import styles from "./Digits.module.css";
import { useText } from "./text";

interface Props {
  readonly heaps: readonly number[];
  readonly columns: readonly Column[];
  /** The name of the bottom line. */
  readonly total: string;
  readonly covered: number | undefined;
  readonly markedRow: number | undefined;
  readonly markedSize: number | undefined;
}

/** The digits of a `BundleBoard`, line for line. */
export function Digits(props: Props): ReactElement {
  const { heaps, columns, total, covered, markedRow, markedSize } = props;
  const t = useText();
  return (
    <BitTable
      className={styles.digits}
      label={t("digitTable")}
      columns={columns}
      heads={heaps.map((heap, row) => (
        <span key={row}>{heap} =</span>
      ))}
      total={<span>{total}</span>}
      digit={(row, { rows }) => (row === covered ? <i>?</i> : bit(rows.includes(row)))}
      foot={({ alone }) => bit(alone !== undefined)}
      tint={({ size, alone }) => ({
        "data-odd": alone !== undefined || undefined,
        "data-marked": Number(size) === markedSize || undefined,
      })}
      marked={markedRow}
    />
  );
}
