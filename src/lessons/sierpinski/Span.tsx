import type { ReactElement, ReactNode } from "react";
import { listField, wholeField } from "@/solver/input/fields";
import { everyTree, flawsOf } from "@/solver/sierpinski/forests";
import { type Edge, gasket } from "@/solver/sierpinski/graph";
import { leavesOf } from "@/solver/sierpinski/statistics";
import { ExerciseFrame } from "@/match/exercises/ExerciseFrame";
import { useField } from "@/kit/frame/use-field";
import { Board } from "@/kit/boards/Board";
import { Token } from "@/kit/layout/layout";
import { Label } from "@/kit/plot/layers";
import { GasketPlot } from "./GasketPlot";
import styles from "./GasketPlot.module.css";
import own from "./Span.module.css";
import { Toggles } from "./Toggles";
import { letterOf } from "./letters";
import { pointOf, segments } from "./plane";
import { useText } from "./text";

const GRAPH = gasket(1);
const EDGES = GRAPH.edges.length;
const LEAVES = { least: 2, most: 4 };

const nameOf = (edge: Edge): string => edge.map(letterOf).join("");

/** Choose edges that make a spanning tree with a given number of leaves. */
export function Span(): ReactElement {
  const t = useText();
  const [wanted, setWanted] = useField("leaves", wholeField(LEAVES.least, LEAVES.most), 3, "setup");
  const [kept, setKept] = useField("edges", listField(wholeField(0, EDGES - 1), EDGES), []);
  const edges = GRAPH.edges.filter((_, index) => kept.includes(index));
  const { pieces, loops } = flawsOf(GRAPH, edges);
  const leaves = leavesOf(GRAPH, edges);
  const isTree = pieces === 1 && loops === 0;
  const solved = isTree && leaves.length === wanted;
  const example = everyTree(GRAPH).find((tree) => leavesOf(GRAPH, tree).length === wanted) ?? [];

  let status: ReactNode = t(edges.length === 0 ? "span.start" : "span.pieces", { pieces });
  if (loops > 0) status = t.rich("span.loop");
  else if (isTree) status = t.rich(solved ? "span.right" : "span.other", { count: leaves.length });

  const toggles = GRAPH.edges.map((edge) => {
    const [[x, y], [otherX, otherY]] = [pointOf(GRAPH, edge[0]), pointOf(GRAPH, edge[1])];
    return {
      name: t("span.edge", { edge: nameOf(edge) }),
      at: [(x + otherX) / 2, (y + otherY) / 2] as const,
    };
  });

  const letters = GRAPH.points.map((_, vertex) => (
    <Label key={vertex} at={pointOf(GRAPH, vertex)} aria-hidden="true">
      <Token
        as="b"
        className={own.vertex}
        look="wash"
        size="s"
        data-leaf={leaves.includes(vertex) || undefined}
      >
        {letterOf(vertex)}
      </Token>
    </Label>
  ));

  return (
    <ExerciseFrame
      task={t("span.task", { wanted })}
      goal={t("span.goal")}
      status={status}
      solved={solved}
      question={String(wanted)}
      hints={[
        t("span.hint", { edges: GRAPH.points.length - 1, vertices: GRAPH.points.length }),
        t("span.answer", { edges: example.map(nameOf) }),
      ]}
      onFresh={() => setWanted(wanted < LEAVES.most ? wanted + 1 : LEAVES.least)}
    >
      <Board label={t("span.title")} width="21rem">
        <GasketPlot
          graph={GRAPH}
          controls
          overlay={
            <>
              <Toggles toggles={toggles} on={kept} onChange={setKept} />
              {letters}
            </>
          }
        >
          <path className={styles.tree} d={segments(GRAPH, edges)} />
        </GasketPlot>
      </Board>
    </ExerciseFrame>
  );
}
