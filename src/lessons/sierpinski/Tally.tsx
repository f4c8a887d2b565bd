import { extent } from "d3-array";
import { type CSSProperties, type ReactElement, useMemo } from "react";
import { wholeField } from "@/solver/input/fields";
import { seeded } from "@/solver/random";
import { everyTree } from "@/solver/sierpinski/forests";
import { gasket } from "@/solver/sierpinski/graph";
import { branchesOf, sampleTree } from "@/solver/sierpinski/wilson";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import styles from "./Tally.module.css";
import { HEIGHT, SIDE, segments } from "./plane";
import { useText } from "./text";

const GRAPH = gasket(1);
const SEED = 1;
/** The trees grown so far at each press, for each tree that there is. */
const ROUNDS = [0, 1, 10, 100, 400];
const BOX = `${-SIDE / 2 - 30} -30 ${SIDE + 60} ${HEIGHT + 60}`;

/** Every spanning tree of level 1, and how often Wilson's algorithm has grown each. */
export function Tally(): ReactElement {
  const t = useText();
  const [round, setRound] = useField("round", wholeField(0, ROUNDS.length - 1), 0);
  const trees = useMemo(() => everyTree(GRAPH), []);
  const [each = 0, next] = ROUNDS.slice(round);
  const grown = each * trees.length;

  const hits = useMemo(() => {
    const random = seeded(SEED);
    // A tree has one list of parents, which is far cheaper to compare than its edges.
    const seen = new Map<number, { parents: ArrayLike<number>; times: number }>();
    for (let sample = 0; sample < grown; sample++) {
      const parents = sampleTree(GRAPH, random);
      let key = 0;
      for (let vertex = 0; vertex < parents.length; vertex++) {
        key = key * parents.length + (parents[vertex] as number);
      }
      seen.set(key, { parents, times: (seen.get(key)?.times ?? 0) + 1 });
    }
    const byEdges = new Map(
      [...seen.values()].map(({ parents, times }) => [String(branchesOf(GRAPH, parents)), times]),
    );
    return trees.map((tree) => byEdges.get(String(tree)) ?? 0);
  }, [trees, grown]);
  const [least = 0, most = 0] = extent(hits);
  useGoal(next === undefined);

  return (
    <Frame
      goal={t("tally.goal")}
      status={grown === 0 ? t("tally.start") : t.rich("tally.status", { grown, least, most, each })}
      actions={
        <Button kind="primary" inactive={next === undefined} onClick={() => setRound(round + 1)}>
          {/* The first round's size would answer the prediction above. */}
          {grown === 0
            ? t("tally.begin")
            : t("tally.grow", { count: (next ?? each) * trees.length })}
        </Button>
      }
    >
      <div className={styles.tally} role="img" aria-label={t("tally.title")}>
        {trees.map((tree, index) => (
          <div
            key={index}
            style={{ "--share": (hits[index] ?? 0) / Math.max(1, most) } as CSSProperties}
          >
            <svg viewBox={BOX}>
              <path d={segments(GRAPH, tree)} />
            </svg>
          </div>
        ))}
      </div>
    </Frame>
  );
}
