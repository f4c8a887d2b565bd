import type { ReactElement, ReactNode } from "react";
import styles from "./Product.module.css";
import { shades } from "./game";
import { useText } from "./text";

interface Props {
  readonly cold: readonly number[];
  readonly heaps: readonly number[];
  /** The total of each column. */
  readonly counts?: ArrayLike<number>;
  /** What to write where a shadow falls on `heap`, in place of the square. */
  readonly cell?: (heap: number) => ReactNode;
}

/** A long multiplication: each cold heap shifts the squares along, and the columns are added. */
export function Product({ cold, heaps, counts, cell }: Props): ReactElement {
  const t = useText();
  return (
    <table className={styles.product} style={{ maxWidth: `${2.25 * (heaps.length + 1)}rem` }}>
      <caption className="visually-hidden">{t("product.caption")}</caption>
      <thead>
        <tr>
          <td />
          {heaps.map((heap) => (
            <th key={heap} scope="col">
              {heap}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {cold.map((lower, row) => (
          <tr key={lower} style={{ animationDelay: `${70 * row}ms` }}>
            <th scope="row">{lower}</th>
            {heaps.map((heap) => (
              <td key={heap}>{shades(lower, heap) && (cell?.(heap) ?? heap - lower)}</td>
            ))}
          </tr>
        ))}
      </tbody>
      {counts && (
        <tfoot>
          <tr style={{ animationDelay: `${70 * cold.length}ms` }}>
            <th scope="row" aria-label={t("product.count")}>
              #
            </th>
            {heaps.map((heap, column) => (
              <td key={heap} data-none={counts[column] === 0 || undefined}>
                {counts[column]}
              </td>
            ))}
          </tr>
        </tfoot>
      )}
    </table>
  );
}
