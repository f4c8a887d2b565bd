import { range } from "d3-array";
import type { CSSProperties, ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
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
      <table className={styles.values} aria-label={t("path.table")}>
        <thead>
          <tr>
            <td>
              <sub>a</sub> <sup>c</sup>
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
                  data-losing={value === 0 || undefined}
                  style={
                    { "--depth": Math.sqrt(shortfall / (2 * MOST)).toFixed(2) } as CSSProperties
                  }
                >
                  {value}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Frame>
  );
}
