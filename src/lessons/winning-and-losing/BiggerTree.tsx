import type { ReactElement } from "react";
import { Frame } from "@/kit/frame/Frame";
import { useSteps } from "@/kit/steps/use-steps";
import { sticksIn } from "./positions";
import { useText } from "./text";
import { layTree } from "./tree-layout";
import { TreeDrawing } from "./TreeDrawing";
import { useOnPaper } from "./use-on-paper";

const tree = layTree({ heaps: [2, 2] }, 68);
const LONGEST = sticksIn(tree.start);

/** The tree of 2, 2, grown a whole move at a time. */
export function BiggerTree(): ReactElement {
  const t = useText();
  const { step, undo, next } = useSteps("moves", LONGEST, { first: 1 });
  const moves = useOnPaper() ? LONGEST : step;
  const shown = tree.branches.filter(({ depth }) => depth <= moves);
  const done = moves === LONGEST;
  return (
    <Frame
      goal={t.rich("bigger-tree.goal")}
      status={t.rich(done ? "bigger-tree.done" : "bigger-tree.grown", {
        moves,
        count: shown.filter(({ depth }) => depth === moves).length,
        total: shown.length,
      })}
      undo={undo}
      actions={next(t("bigger-tree.next"))}
    >
      <TreeDrawing tree={tree} shown={shown} />
    </Frame>
  );
}
