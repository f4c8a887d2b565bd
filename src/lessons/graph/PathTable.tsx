import { range } from "d3-array";
import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { cssVars } from "@/kit/layout/Box";
import { Table } from "@/kit/layout/Table";
import { pathValue } from "./game";
import styles from "./PathTable.module.css";
import { useText } from "./text";

const MIDDLE = { least: 0, most: 6 };
const MOST = 10;
const WEIGHTS = range(MOST + 1);

/** The Grundy values of the path of three edges, for one middle weight at a time. */
export function PathTable(): ReactElement {
  const t = useText();
  const [b, setB] = useField("b", wholeField(MIDDLE.least, MIDDLE.most), 1);
  // Asking for the heaviest path first fills one table, which holds all the others.
  pathValue([MOST, MIDDLE.most, MOST]);
  const rows = WEIGHTS.map((a) =>
    WEIGHTS.map((c) => {
      const value = pathValue([a, b, c]);
      return { value, shortfall: a + b + c - value };
    }),
  );
  const short = rows.flat().filter(({ shortfall }) => shortfall > 0).length;
  return (
    <Frame
      goal={t.rich("path.goal")}
      controls={<Slider label={t("path.middle")} range={MIDDLE} value={b} onChange={setB} />}
      status={
        b === 0 ? t.rich("path.apart") : t("path.status", { b, short, all: rows.flat().length })
      }
    >
      <Table
        className={styles.values}
        rules="gaps"
        width="27rem"
        size="s"
        vars={{ row: "1.75rem" }}
        aria-label={t("path.table")}
      >
        <thead>
          <tr>
            <td>
              <var>a</var> \ <var>c</var>
            </td>
            {WEIGHTS.map((c) => (
              <th key={c} scope="col">
                {c}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, a) => (
            <tr key={a}>
              <th scope="row">{a}</th>
              {cells.map(({ value, shortfall }, c) => (
                <td
                  key={c}
                  className={value > 0 ? styles.short : undefined}
                  data-look={value === 0 ? "P" : undefined}
                  style={cssVars({ depth: Math.sqrt(shortfall / (2 * MOST)).toFixed(2) })}
                >
                  {value}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </Frame>
  );
}
