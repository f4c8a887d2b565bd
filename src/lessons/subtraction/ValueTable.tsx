import type { ReactElement } from "react";
import { Value } from "./Value";
import styles from "./ValueTable.module.css";
import { useText } from "./text";

interface Props {
  /** The values of heaps `first`, `first + 1`, … */
  readonly values: readonly number[];
  readonly first?: number;
  readonly outlined?: readonly number[];
}

/** Grundy values under their heaps, ten or twenty to a line. */
export function ValueTable({ values, first = 0, outlined = [] }: Props): ReactElement {
  const t = useText();
  return (
    <div className={styles.table} role="img" aria-label={t("table", { first, values })}>
      {values.map((value, index) => (
        <span key={index}>
          <small>{first + index}</small>
          <Value of={value} current={outlined.includes(first + index)} />
        </span>
      ))}
    </div>
  );
}
