import { cross, range } from "d3-array";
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
import { Table } from "@/kit/layout/Table";
import { Stack, Tiles } from "@/kit/layout/layout";
import { Plot } from "@/kit/plot/Plot";
import { Squares } from "@/kit/plot/cells";
import { Line } from "@/kit/plot/marks";
import { GasketPlot } from "./GasketPlot";
import styles from "./GasketPlot.module.css";
import { dots, segments } from "./plane";
import { useText } from "./text";

const LEVELS = { least: 0, most: 3 };
const PRIMES = [2, 3, 5];
/** Past this many rows, a matrix is drawn as a pattern of squares. */
const MOST_WRITTEN = 6;

function Matrix({ rows }: { rows: readonly (readonly number[])[] }): ReactElement {
  const t = useText();
  const size = rows.length;
  if (size <= MOST_WRITTEN) {
    const row = `calc(min(14rem, 42cqi) / ${size} - 2px)`;
    return (
      <Table rules="gaps" width="14rem" size="s" vars={{ row }} aria-label={t("count.matrix")}>
        <tbody>
          {rows.map((entries, y) => (
            <tr key={y}>
              {entries.map((entry, x) => {
                const struck = x === 0 || y === 0;
                const Entry = struck ? "s" : entry > 0 ? "b" : "span";
                return (
                  <td key={x} data-look={struck ? undefined : "wash"}>
                    <Entry>{withMinus(entry)}</Entry>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </Table>
    );
  }
  const signed = (sign: number): [number, number][] =>
    cross(range(size), range(size)).filter(([x, y]) => Math.sign(rows[y]?.[x] ?? 0) === sign);
  const edge = size - 0.5;
  return (
    <Plot
      label={t("count.matrix")}
      x={{ domain: [-0.5, edge] }}
      y={{ domain: [edge, -0.5] }}
      width="14rem"
      look="wash"
    >
      <Squares cells={signed(1)} half={0.45} fill="ink" />
      <Squares cells={signed(-1)} half={0.45} fill="wood-shade" />
      <Line
        points={[
          [edge, 0],
          [0, 0],
          [0, edge],
        ]}
        stroke="muted"
        width={1}
      />
    </Plot>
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
      <Stack>
        <Tiles columns={2} tile="16rem" gap={4}>
          <GasketPlot graph={graph} bare>
            <path className={styles.tree} d={segments(graph, graph.edges)} />
            <path className={styles.vertices} d={dots(graph, [...graph.points.keys()])} />
          </GasketPlot>
          <Matrix rows={laplacian(graph)} />
        </Tiles>
        <Table size="s" vars={{ row: "1.5rem", "cell-padding": "var(--space-1)" }}>
          <tbody>
            <tr>
              <th scope="row">{t("count.determinant")}</th>
              <td>
                <b>{String(determinant)}</b>
              </td>
            </tr>
            <tr>
              <th scope="row">
                {t("count.formula")}{" "}
                {treeExponents(level).map((power, index) => (
                  <span key={index}>
                    {index > 0 && " · "}
                    {PRIMES[index]}
                    <sup>{power}</sup>
                  </span>
                ))}
              </th>
              <td>
                <b>{String(treesByFormula(level))}</b>
              </td>
            </tr>
          </tbody>
        </Table>
      </Stack>
    </Frame>
  );
}
