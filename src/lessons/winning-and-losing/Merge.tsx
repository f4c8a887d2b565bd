import type { ReactElement } from "react";
import { Picks } from "@/kit/controls/Choices";
import { Frame } from "@/kit/frame/Frame";
import { LongStatus } from "@/kit/frame/LongStatus";
import { useFill } from "@/kit/steps/use-fill";
import { useGlide } from "@/kit/steps/use-glide";
import { BoardFace, CARD, Card, NameFace } from "./Card";
import { Drawing, Tallies } from "./Drawing";
import { type Point, between, mix } from "./geometry";
import { RADIUS, layGraph } from "./graph-layout";
import { MoveArrow } from "./MoveArrow";
import { game, sticksIn } from "./positions";
import { useText } from "./text";
import { type Branch, layTree } from "./tree-layout";

const START = { heaps: [2, 2] };
const GAP = 68;
const tree = layTree(START, GAP);
const graph = layGraph(START, GAP);
/** By their number of sticks. The start has no twin, so it is not asked about. */
const LEVELS = [0, 1, 2, 3] as const;
const DIFFERENT = LEVELS.map(
  (level) => graph.places.filter(({ position }) => sticksIn(position) === level).length,
);

const keyOf = ({ position }: Branch): string => game.rules.key(position);
const placeOf = (branch: Branch): Point =>
  graph.places.find(({ key }) => key === keyOf(branch)) ?? branch;

/** How far a position is on its way into the graph, when `levels` have merged from the end. */
function progress({ position }: Branch, levels: number): number {
  // The start has no twin, so it changes with the level below it.
  const t = Math.max(0, Math.min(1, levels - Math.min(sticksIn(position), LEVELS.length - 1)));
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
  const levels = useGlide(merged, 1800, 1100);
  const at = (branch: Branch): Point => between(branch, placeOf(branch), progress(branch, levels));
  const moveOf = (branch: Branch): string => {
    const { parent = branch } = branch;
    return `${progress(parent, levels) === 1 ? keyOf(parent) : `#${parent.id}`}>${keyOf(branch)}`;
  };
  return (
    <>
      {distinct(levels, moveOf).map((branch) => {
        const { id, parent, bend } = branch;
        if (parent === undefined) return null;
        const link = graph.links.find(
          ({ from, to }) => from.key === keyOf(parent) && to.key === keyOf(branch),
        );
        const t = progress(branch, levels);
        return (
          <MoveArrow
            key={id}
            from={at(parent)}
            bend={between(bend, link?.bend ?? bend, progress(parent, levels))}
            to={at(branch)}
            short={mix(CARD.height / 2 + 2, RADIUS + 5, t)}
            head={5 + t}
          />
        );
      })}
      {distinct(levels, keyOf).map((branch) => {
        const { id, position, parent } = branch;
        const t = progress(branch, levels);
        // Copies swell only as they meet, so their sticks can be seen on the way.
        const swell = (from: number, to: number): number => mix(from, to, t * t * t);
        const [width, height] = [swell(CARD.width, 2 * RADIUS), swell(CARD.height, 2 * RADIUS)];
        const next = parent !== undefined && sticksIn(position) === merged;
        return (
          <Card
            key={id}
            at={at(branch)}
            shape={{ width, height, rx: swell(5, 14) }}
            face={next ? "touch" : undefined}
          >
            <g opacity={Math.min(1, Math.abs(t - 0.7) / 0.3)}>
              {t < 0.7 ? (
                <BoardFace position={position} start={START} />
              ) : (
                <NameFace position={position} />
              )}
            </g>
          </Card>
        );
      })}
    </>
  );
}

/** The reader counts each level's different positions, and the tree of 2, 2 zips up into its graph. */
export function Merge(): ReactElement {
  const t = useText();
  const { step: merged, done, wrong, answer, undo } = useFill("levels", DIFFERENT);
  const level = LEVELS[merged];
  const count = distinct(merged, keyOf).length;
  const copies = tree.branches.filter(({ position }) => sticksIn(position) === merged).length;
  let status = t.rich("merge.done", { count });
  if (level !== undefined) {
    status = t.rich(wrong ? `merge.wrong.${level}` : `merge.${level}`, { copies });
  }
  return (
    <Frame
      goal={t.rich("merge.goal")}
      status={<LongStatus>{status}</LongStatus>}
      verdict={done ? "right" : wrong ? "wrong" : undefined}
      undo={undo}
      actions={
        !done && (
          <Picks
            label={t("merge.different")}
            options={[1, 2, 3]}
            columns={3}
            tile="2.75rem"
            onPick={answer}
          />
        )
      }
    >
      <Drawing
        layout={tree}
        label={t(done ? "graph.label" : "tree.label", { heaps: START.heaps, count })}
        aside={<Tallies positions={count} />}
      >
        <Merging merged={merged} />
      </Drawing>
    </Frame>
  );
}
