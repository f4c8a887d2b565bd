import type { ReactElement, ReactNode } from "react";
import type { Column } from "@/solver/bundles";

interface Props {
  readonly className: string | undefined;
  readonly label?: string;
  readonly columns: readonly Column[];
  /** What stands before the digits of each row, and before the bottom line. */
  readonly heads: readonly ReactNode[];
  readonly total: ReactNode;
  readonly foot: (column: Column) => ReactNode;
  /** The `data-` attributes of every cell of a column. */
  readonly tint: (column: Column) => object;
  readonly digit: (row: number, column: Column) => ReactNode;
  /** The index of a row to pick out. */
  readonly marked?: number;
}

/** Numbers in binary, one above another, with a line beneath. Its look is its caller's. */
export function BitTable(props: Props): ReactElement {
  const { className, label, columns, heads, total, digit, foot, tint, marked } = props;
  const cells = (content: (column: Column) => ReactNode): ReactElement[] =>
    columns.map((column) => (
      <td key={column.size} {...tint(column)}>
        {content(column)}
      </td>
    ));
  return (
    <table className={className} aria-label={label}>
      <thead>
        <tr>
          <td />
          {columns.map((column) => (
            <th key={column.size} scope="col" {...tint(column)}>
              {String(column.size)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {heads.map((head, row) => (
          <tr key={row} data-marked={row === marked || undefined}>
            <th scope="row">{head}</th>
            {cells((column) => digit(row, column))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{total}</th>
          {cells(foot)}
        </tr>
      </tfoot>
    </table>
  );
}
