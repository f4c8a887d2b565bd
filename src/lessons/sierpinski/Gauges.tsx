import type { CSSProperties, ReactElement } from "react";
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
    <table className={styles.gauges}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {gauges.map(({ name, filled, mark, texts }) => (
          <tr
            key={name}
            style={{ "--filled": `${100 * filled}%`, "--mark": `${100 * mark}%` } as CSSProperties}
          >
            <th scope="row">{name}</th>
            {texts.map((text, column) => (
              <td key={column}>{text}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
