import { type ReactElement, useMemo } from "react";
import { wholeField } from "@/solver/input/fields";
import {
  laplacian,
  treeExponents,
  treesByDeterminant,
  treesByFormula,
} from "@/solver/sierpinski/count";
import { gasket } from "@/solver/sierpinski/graph";
import { withMinus } from "@/text/phrase";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import own from "./Count.module.css";
import { Sheet } from "./Sheet";
import styles from "./Sheet.module.css";
import { dots, segments } from "./plane";
import { useText } from "./text";

const LEVELS = { least: 0, most: 3 };
const PRIMES = [2, 3, 5];
/** Past this many rows, a matrix is drawn as a pattern of squares. */
const MOST_WRITTEN = 6;

function Matrix({ rows }: { rows: readonly (readonly number[])[] }): ReactElement {
  const t = useText();
  if (rows.length <= MOST_WRITTEN) {
    return (
      <table className={own.matrix} aria-label={t("count.matrix")}>
        <tbody>
          {rows.map((row, y) => (
            <tr key={y}>
              {row.map((entry, x) => (
                <td
                  key={x}
                  data-sign={Math.sign(entry)}
                  data-struck={x === 0 || y === 0 || undefined}
                >
                  {withMinus(entry)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    );
  }
  const squares = (sign: number): string =>
    rows
      .flatMap((row, y) =>
        row.map((entry, x) => (Math.sign(entry) === sign ? `M${x} ${y}h.9v.9h-.9z` : "")),
      )
      .join("");
  const size = rows.length;
  return (
    <svg
      className={own.matrix}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t("count.matrix")}
    >
      <path data-sign="1" d={squares(1)} />
      <path data-sign="-1" d={squares(-1)} />
      <path data-struck="" d={`M0 .45H${size}M.45 0V${size}`} />
    </svg>
  );
}

/** The number of spanning trees, by Kirchhoff's determinant and by the formula. */
export function Count(): ReactElement {
  const t = useText();
  const [level, setLevel] = useField("level", wholeField(LEVELS.least, LEVELS.most), 1, "setup");
  const graph = useMemo(() => gasket(level), [level]);
  const determinant = useMemo(() => treesByDeterminant(graph), [graph]);
  const vertices = graph.points.length;
  return (
    <Frame
      goal={t("count.goal")}
      controls={<Slider label={t("level")} range={LEVELS} value={level} onChange={setLevel} />}
      status={t.rich("count.status", { level, vertices, trees: determinant })}
    >
      <div className={own.pair}>
        <Sheet graph={graph} bare>
          <path className={styles.tree} d={segments(graph, graph.edges)} />
          <path className={styles.vertices} d={dots(graph, [...graph.points.keys()])} />
        </Sheet>
        <Matrix rows={laplacian(graph)} />
      </div>
      <dl className={own.counts}>
        <dt>{t("count.determinant")}</dt>
        <dd>{String(determinant)}</dd>
        <dt>
          {t("count.formula")}{" "}
          {treeExponents(level).map((power, index) => (
            <span key={index}>
              {index > 0 && " · "}
              {PRIMES[index]}
              <sup>{power}</sup>
            </span>
          ))}
        </dt>
        <dd>{String(treesByFormula(level))}</dd>
      </dl>
    </Frame>
  );
}
