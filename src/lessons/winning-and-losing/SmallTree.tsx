import type { ReactElement } from "react";
import { listField, wholeField } from "@/solver/input/fields";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { game } from "./positions";
import { useText } from "./text";
import { type Branch, layTree } from "./tree-layout";
import { TreeDrawing } from "./TreeDrawing";
import { useOnPaper } from "./use-on-paper";

const tree = layTree({ heaps: [1, 2] }, 80);
const { branches } = tree;
const openedField = listField(wholeField(1, branches.length - 1), branches.length);
const hasMoves = ({ position }: Branch): boolean => !game.isOver(position);

/** The tree of 1, 2, which the reader grows one position at a time. */
export function SmallTree(): ReactElement {
  const t = useText();
  const [opened, setOpened] = useField("open", openedField, []);
  const onPaper = useOnPaper();
  const isOpen = ({ id, parent }: Branch): boolean =>
    onPaper || parent === undefined || (opened.includes(id) && isOpen(parent));
  const shown = branches.filter(({ parent }) => parent === undefined || isOpen(parent));
  const buds = shown.filter((branch) => hasMoves(branch) && !isOpen(branch));
  const done = buds.length === 0;
  useGoal(done && !onPaper);

  const last = shown.find(({ id }) => id === opened.at(-1)) ?? branches[0];
  const status = done
    ? t.rich("small-tree.done", { count: shown.filter((branch) => !hasMoves(branch)).length })
    : t.rich("small-tree.opened", {
        heaps: last?.position.heaps ?? [],
        count: branches.filter(({ parent }) => parent === last).length,
        left: buds.length,
      });
  const add = (more: readonly Branch[]): void =>
    setOpened([...new Set([...opened, ...more.map(({ id }) => id)])]);
  const spots = shown
    .filter((branch) => branch.parent && hasMoves(branch))
    .sort((a, b) => a.y - b.y)
    .map((branch) => ({
      ...branch,
      label: t(`small-tree.${isOpen(branch) ? "isOpen" : "open"}`, {
        heaps: branch.position.heaps,
      }),
      pick: () => add([branch]),
    }));

  return (
    <Frame
      goal={t.rich("small-tree.goal")}
      status={status}
      undo={{ possible: opened.length > 0, run: () => setOpened(opened.slice(0, -1)) }}
      actions={
        <Button inactive={done} onClick={() => add(branches.slice(1).filter(hasMoves))}>
          {t("small-tree.all")}
        </Button>
      }
    >
      <TreeDrawing tree={tree} shown={shown} buds={buds} spots={spots} />
    </Frame>
  );
}
