import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Arrow } from "./Arrow";
import styles from "./drawing.module.css";
import { BoardFace, CARD, NameFace } from "./Faces";
import { type Point, between, mix } from "./geometry";
import { MARGIN, RADIUS, layGraph } from "./graph-layout";
import { Levels } from "./Levels";
import { game, sticksIn } from "./positions";
import { Sheet, Tallies } from "./Sheet";
import { useText } from "./text";
import { type Branch, layTree } from "./tree-layout";
import { useGlide } from "./use-glide";

const START = { heaps: [2, 2] };
const GAP = 68;
const tree = layTree(START, GAP);
const graph = layGraph(START, GAP);
const STEPS = ["merge.0", "merge.1", "merge.2", "merge.3"] as const;

const keyOf = ({ position }: Branch): string => game.rules.key(position);
const placeOf = (branch: Branch): Point =>
  graph.places.find(({ key }) => key === keyOf(branch)) ?? branch;

/** How far a position is on its way into the graph, when `levels` have merged from the end. */
function progress({ position }: Branch, levels: number): number {
  // The start has no twin, so it changes with the level below it.
  const t = Math.max(0, Math.min(1, levels - Math.min(sticksIn(position), STEPS.length - 1)));
  return t * t * (3 - 2 * t);
}

/** One of each set of branches that have come to lie on top of one another. */
function distinct(levels: number, name: (branch: Branch) => string): Branch[] {
  const names = tree.branches.map((branch) => [name(branch) || "0", branch] as const);
  const merged = names.map(
    ([text, branch]) => [progress(branch, levels) === 1 ? text : branch.id, branch] as const,
  );
  return [...new Map(merged).values()];
}

function Merging({ merged }: { merged: number }): ReactElement {
  const levels = useGlide(merged, 1100, 1800);
  const at = (branch: Branch): Point => between(branch, placeOf(branch), progress(branch, levels));
  const moveOf = (branch: Branch): string => {
    const { parent = branch } = branch;
    return `${progress(parent, levels) === 1 ? keyOf(parent) : `#${parent.id}`}>${keyOf(branch)}`;
  };
  return (
    <>
      <Levels tree={tree} />
      {distinct(levels, moveOf).map((branch) => {
        const { id, parent, bend } = branch;
        if (parent === undefined) return null;
        const link = graph.links.find(
          ({ from, to }) => from.key === keyOf(parent) && to.key === keyOf(branch),
        );
        const t = progress(branch, levels);
        return (
          <Arrow
            key={id}
            from={at(parent)}
            bend={between(bend, link?.bend ?? bend, progress(parent, levels))}
            to={at(branch)}
            short={mix(CARD.height / 2 + 2, RADIUS + 5, t)}
            head={mix(5, 6, t)}
          />
        );
      })}
      {distinct(levels, keyOf).map((branch) => {
        const { id, position, parent } = branch;
        const t = progress(branch, levels);
        const { x, y } = at(branch);
        // Copies swell only as they meet, so their sticks can be seen on the way.
        const swell = t * t * t;
        const width = mix(CARD.width, 2 * RADIUS, swell);
        const height = mix(CARD.height, 2 * RADIUS, swell);
        const next = parent !== undefined && sticksIn(position) === merged;
        return (
          <g key={id} transform={`translate(${x} ${y})`} data-touch={next || undefined}>
            <rect
              className={styles.card}
              x={-width / 2}
              y={-height / 2}
              width={width}
              height={height}
              rx={mix(5, 14, swell)}
            />
            <g opacity={Math.min(1, Math.abs(t - 0.7) / 0.3)}>
              {t < 0.7 ? (
                <BoardFace position={position} start={START} />
              ) : (
                <NameFace position={position} />
              )}
            </g>
          </g>
        );
      })}
    </>
  );
}

/** The tree of 2, 2 zips up into its graph, a level at a time from the end. */
export function Merge(): ReactElement {
  const t = useText();
  const [merged, setMerged] = useField("levels", wholeField(0, STEPS.length), 0);
  const step = STEPS[merged];
  useGoal(step === undefined);
  const count = distinct(merged, keyOf).length;
  const copies = tree.branches.filter(({ position }) => sticksIn(position) === merged).length;
  const next = (): void => setMerged(merged + 1);
  return (
    <Frame
      goal={t.rich("merge.goal")}
      status={t.rich(step ?? "merge.done", { copies, count })}
      undo={{ possible: merged > 0, run: () => setMerged(merged - 1) }}
      actions={
        <Button kind="primary" inactive={step === undefined} onClick={next}>
          {t("merge.next")}
        </Button>
      }
    >
      <Sheet
        height={tree.height}
        label={t(step ? "tree.label" : "graph.label", { heaps: START.heaps, count })}
        aside={<Tallies counts={[[t("tally.positions"), count]]} />}
        over={
          step && (
            <button
              type="button"
              className={styles.band}
              style={{ top: `${100 - (100 * (MARGIN + merged * GAP)) / tree.height}%` }}
              tabIndex={-1}
              aria-label={t("merge.level")}
              onClick={next}
            />
          )
        }
      >
        <Merging merged={merged} />
      </Sheet>
    </Frame>
  );
}
