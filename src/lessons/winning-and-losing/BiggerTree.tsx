import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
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
  const [grown, setMoves] = useField("moves", wholeField(1, LONGEST), 1);
  const moves = useOnPaper() ? LONGEST : grown;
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
      undo={{ possible: moves > 1, run: () => setMoves(moves - 1) }}
      actions={
        <Button kind="primary" inactive={done} onClick={() => setMoves(moves + 1)}>
          {t("bigger-tree.next")}
        </Button>
      }
    >
      <TreeDrawing tree={tree} shown={shown} />
    </Frame>
  );
}
