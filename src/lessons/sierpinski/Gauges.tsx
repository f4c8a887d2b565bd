import type { ReactElement } from "react";
import { cssVars } from "@/kit/layout/Box";
import { Table } from "@/kit/layout/Table";
import { percent } from "@/kit/plot/scales";
import styles from "./Gauges.module.css";

export interface Gauge {
  readonly name: string;
  /** Where the bar ends and where its mark stands, from 0 to 1. */
  readonly filled: number;
  readonly mark: number;
  /** One for each heading after the first. */
  readonly texts: readonly string[];
}

interface Props {
  readonly headings: readonly string[];
  readonly gauges: readonly Gauge[];
}

/** A table of sampled numbers, each row underlined by a bar with a mark where it is heading. */
export function Gauges({ headings, gauges }: Props): ReactElement {
  return (
    <Table width="100%" vars={{ row: "1.875rem" }}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      {gauges.map(({ name, filled, mark, texts }) => (
        <tbody
          className={styles.gauge}
          key={name}
          style={cssVars({ filled: percent(100 * filled), mark: percent(100 * mark) })}
        >
          <tr>
            <th scope="row">{name}</th>
            {texts.map((text, column) => (
              <td key={column}>{text}</td>
            ))}
          </tr>
          <tr aria-hidden="true">
            <td className={styles.bar} colSpan={headings.length} />
          </tr>
        </tbody>
      ))}
    </Table>
  );
}
