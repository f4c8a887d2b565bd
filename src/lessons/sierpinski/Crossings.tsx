import { range } from "d3-array";
import { type ReactElement, useMemo, useState } from "react";
import { type Random, seeded } from "@/solver/random";
import { type Gasket, gasket } from "@/solver/sierpinski/graph";
import { GROWTH_RATE, sampleCrossing } from "@/solver/sierpinski/statistics";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { pageRandom } from "@/kit/frame/page-random";
import { useResets } from "@/kit/frame/reset";
import { useGoal } from "@/kit/frame/use-goal";
import { useRun } from "@/kit/steps/use-run";
import { Beside } from "@/kit/layout/layout";
import { Gauges } from "./Gauges";
import { GasketPlot } from "./GasketPlot";
import styles from "./GasketPlot.module.css";
import { dots, through } from "./plane";
import { useText } from "./text";

const TOP_LEVEL = 5;
const [PAUSE_MS, BATCH, RUN] = [120, 50, 2000];
const OPENING_SEED = 12;
/** The ratio that fills a bar. */
const FULL = 3;

interface Samples {
  readonly count: number;
  /** The lengths so far, added up for each level. */
  readonly totals: readonly number[];
  /** The latest path at the top level. */
  readonly path: readonly number[];
}

function withOneMore(samples: Samples, graphs: readonly Gasket[], random: Random): Samples {
  const paths = graphs.map((graph) => sampleCrossing(graph, random));
  return {
    count: samples.count + 1,
    totals: paths.map((path, level) => (samples.totals[level] ?? 0) + path.length - 1),
    path: paths.at(-1) ?? [],
  };
}

/** The path between two corners, sampled at every level, and how much longer each level makes it. */
export function Crossings(): ReactElement {
  return <Sampler key={useResets()} />;
}

function Sampler(): ReactElement {
  const t = useText();
  const graphs = useMemo(() => range(TOP_LEVEL + 1).map((level) => gasket(level)), []);
  const [samples, setSamples] = useState(() =>
    withOneMore({ count: 0, totals: [], path: [] }, graphs, seeded(OPENING_SEED)),
  );
  const { count, totals, path } = samples;
  const { running, setRunning } = useRun("", PAUSE_MS, () => {
    const more = range(BATCH - (count % BATCH)).reduce(
      (sofar) => withOneMore(sofar, graphs, pageRandom),
      samples,
    );
    setSamples(more);
    if (more.count % RUN === 0) setRunning(false);
  });
  useGoal(count > BATCH && !running);

  const graph = graphs[TOP_LEVEL] as Gasket;
  const ratioAt = (level: number): number => (totals[level] ?? 0) / (totals[level - 1] ?? 1);
  const values = { count, level: TOP_LEVEL, length: path.length - 1, straight: 2 ** TOP_LEVEL };
  return (
    <Frame
      goal={t("crossings.goal")}
      status={
        running
          ? t("crossings.running")
          : t.rich(count === 1 ? "crossings.one" : "crossings.many", {
              ...values,
              ratio: ratioAt(TOP_LEVEL).toFixed(2),
            })
      }
      actions={
        <Button kind="primary" onClick={() => setRunning(!running)}>
          {running ? t("pause") : t("crossings.sample")}
        </Button>
      }
    >
      <Beside widths={["3fr", "2fr"]}>
        <GasketPlot graph={graph} label={t("crossings.picture", values)}>
          <path className={styles.trail} d={through(graph, path)} />
          <path className={styles.walker} d={dots(graph, graph.corners.slice(1))} />
        </GasketPlot>
        <Gauges
          headings={[t("level"), t("crossings.mean", values), t("crossings.ratio")]}
          gauges={range(1, TOP_LEVEL + 1).map((level) => ({
            name: String(level),
            filled: ratioAt(level) / FULL,
            mark: GROWTH_RATE / FULL,
            texts: [((totals[level] ?? 0) / count).toFixed(1), `× ${ratioAt(level).toFixed(2)}`],
          }))}
        />
      </Beside>{" "}
    </Frame>
  );
}
