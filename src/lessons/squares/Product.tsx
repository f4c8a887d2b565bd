import type { ReactElement, ReactNode } from "react";
import { Box } from "@/kit/layout/Box";
import { Table } from "@/kit/layout/Table";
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
    <Table rules="cells" className={styles.product} width={`${2.25 * (heaps.length + 1)}rem`}>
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
          <Box as="tr" key={lower} motion="drop" vars={{ delay: `${70 * row}ms` }}>
            <th scope="row" data-look="P">
              {lower}
            </th>
            {heaps.map((heap) => (
              <td key={heap}>{shades(lower, heap) && (cell?.(heap) ?? heap - lower)}</td>
            ))}
          </Box>
        ))}
      </tbody>
      {counts && (
        <tfoot>
          <Box as="tr" motion="drop" vars={{ delay: `${70 * cold.length}ms` }}>
            <th scope="row" aria-label={t("product.count")}>
              #
            </th>
            {heaps.map((heap, column) => (
              <td key={heap} data-hot={counts[column] !== 0 || undefined}>
                {counts[column]}
              </td>
            ))}
          </Box>
        </tfoot>
      )}
    </Table>
  );
}
