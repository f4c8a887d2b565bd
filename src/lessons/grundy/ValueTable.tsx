import type { ReactElement } from "react";
import type { BoxProps } from "@/kit/layout/Box";
import { Table } from "@/kit/layout/Table";
import { Token } from "@/kit/layout/layout";

interface Props {
  readonly values: readonly number[];
  /** How many are known, which is also the position that is asked about. */
  readonly filled: number;
  /** The names of the two lines. */
  readonly heads?: readonly [positions: string, values: string];
  readonly dress: (position: number) => BoxProps;
}

/** The positions of a game in a line, each above its value once that is known. */
export function ValueTable({ values, filled, heads, dress }: Props): ReactElement {
  const head = (line: 0 | 1): ReactElement | undefined =>
    heads && (
      <th scope="row" colSpan={2}>
        {heads[line]}
      </th>
    );
  return (
    <Table rules="cells" width="34rem" vars={{ row: "2.5rem", token: "min(2.125rem, 7.5cqw)" }}>
      <tbody>
        <tr>
          {head(0)}
          {values.map((_, position) => (
            <td key={position}>
              <Token look={position === filled && "ink"}>{position}</Token>
            </td>
          ))}
        </tr>
      </tbody>
      <tfoot>
        <tr>
          {head(1)}
          {values.map((value, position) => (
            <td key={position}>
              {position < filled && (
                <Token size="l" motion="pop" {...dress(position)}>
                  {value}
                </Token>
              )}
              {position === filled && <b>?</b>}
            </td>
          ))}
        </tr>
      </tfoot>
    </Table>
  );
}
