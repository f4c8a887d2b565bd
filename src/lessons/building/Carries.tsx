import type { ReactElement } from "react";
import { columnsOf } from "@/solver/bundles";
import { nimSum } from "@/solver/nim-sum";
import { carriesOf } from "@/solver/games/building/theorem";
import { Box } from "@/kit/layout/Box";
import { Table } from "@/kit/layout/Table";
import { Arrow } from "@/kit/plot/Path";
import styles from "./Carries.module.css";
import { useText } from "./text";

interface Props {
  readonly heaps: readonly number[];
  readonly roomFor: number;
  /** The stacks that have just gained a token. Their carries are drawn. */
  readonly dropped: readonly number[];
  /** The change is only being considered. */
  readonly preview?: boolean;
}

/** Stacks as binary bundles. A dropped token hops left along its line for as long as it carries. */
export function Carries({ heaps, roomFor, dropped, preview }: Props): ReactElement {
  const t = useText();
  const columns = columnsOf(heaps, roomFor).map(({ size, rows, alone }, at, all) => ({
    size: Number(size),
    rows,
    place: all.length - 1 - at,
    odd: (heaps.length > 1 && alone !== undefined) || undefined,
  }));
  const [first = 0] = heaps;
  const sum = nimSum(heaps);
  const label =
    heaps.length > 1
      ? t("bits", { heaps, sum })
      : t("bits.one", { heap: first, digits: first.toString(2) });
  const cell = (heap: number, row: number, column: (typeof columns)[number]): ReactElement => {
    const { size, rows, place, odd } = column;
    const carries = dropped.includes(row) ? carriesOf(heap - 1) : -1;
    return (
      <Box
        as="td"
        key={size}
        vars={{ size, place }}
        data-odd={odd}
        data-one={rows.includes(row) || undefined}
        data-carried={place < carries || undefined}
        data-landed={place === carries || undefined}
      >
        {place < carries && (
          <svg viewBox="0 0 64 20">
            <Arrow from={[60, 18]} to={[8, 14]} bend={12} head={8} strokeWidth={2} drawn />
          </svg>
        )}
        <i />
        <span>{Number(rows.includes(row))}</span>
      </Box>
    );
  };
  return (
    <div role="img" aria-label={label}>
      <Table
        aria-hidden="true"
        className={styles.carries}
        size="l"
        data-preview={preview || undefined}
        data-lone={heaps.length === 1 || undefined}
      >
        <thead>
          <tr>
            <td />
            {columns.map(({ size, odd }) => (
              <th key={size} data-odd={odd}>
                {t("size", { size })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {heaps.map((heap, row) => (
            // A new key for each height, so that every drop plays its ripple afresh.
            <tr key={`${row} ${heap}`}>
              <th scope="row">
                <b>{heap}</b> =
              </th>
              {columns.map((column) => cell(heap, row, column))}
            </tr>
          ))}
        </tbody>
        {heaps.length > 1 && (
          <tfoot>
            <tr>
              <th scope="row">
                {t("nimSum")} <b>{String(sum)}</b> =
              </th>
              {columns.map(({ size, odd }) => (
                <td key={size} data-odd={odd}>
                  {odd ? 1 : 0}
                </td>
              ))}
            </tr>
          </tfoot>
        )}
      </Table>
    </div>
  );
}
