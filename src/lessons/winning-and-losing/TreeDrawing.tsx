import type { CSSProperties, ReactElement, ReactNode } from "react";
import { Arrow } from "./Arrow";
import styles from "./drawing.module.css";
import { BoardFace, CARD } from "./Faces";
import { Levels } from "./Levels";
import { game } from "./positions";
import { Sheet, Tallies } from "./Sheet";
import { useText } from "./text";
import type { Branch, Tree } from "./tree-layout";

interface Props {
  readonly tree: Tree;
  readonly shown: readonly Branch[];
  /** Those that wait to be opened by a touch. */
  readonly buds?: readonly Branch[];
  /** Big enough to touch, and to hold the size of each row. */
  readonly large?: boolean;
  readonly over?: ReactNode;
}

/** As much of a tree as has grown. A new position slides out of its parent. */
export function TreeDrawing({ tree, shown, buds, large = false, over }: Props): ReactElement {
  const t = useText();
  const games = shown.filter(({ position }) => game.isOver(position)).length;
  const scale = large ? 1.55 : 1;
  const [width, height] = [CARD.width * scale + (large ? 17 : 0), CARD.height * scale];
  return (
    <Sheet
      height={tree.height}
      label={t("tree.label", { heaps: tree.start.heaps, count: shown.length })}
      over={over}
      aside={
        <Tallies
          counts={[
            [t("tally.positions"), shown.length],
            [t("tally.games"), games],
          ]}
        />
      }
    >
      <Levels tree={tree} />
      {shown.map(
        ({ id, parent, bend, x, y }) =>
          parent && (
            <g key={id} className={styles.shoot}>
              <Arrow
                from={parent}
                bend={bend}
                to={{ x, y }}
                short={height / 2 + (large ? 4 : 2)}
                head={5}
              />
            </g>
          ),
      )}
      {shown.map((branch) => {
        const { id, x, y, position, parent = branch } = branch;
        return (
          <g key={id} transform={`translate(${x} ${y})`}>
            <g
              className={styles.sprout}
              style={{ "--from": `${parent.x - x}px ${parent.y - y}px` } as CSSProperties}
              data-touch={buds?.includes(branch) === true || undefined}
            >
              <rect
                className={styles.card}
                x={-width / 2}
                y={-height / 2}
                width={width}
                height={height}
                rx={5 * scale}
              />
              {large &&
                position.heaps.map((heap, row) => (
                  <text key={row} className={styles.name} x={-13} y={row * 21 - 5.5}>
                    {heap}
                  </text>
                ))}
              <g transform={`translate(${large ? 6 : 0}) scale(${scale})`}>
                <BoardFace position={position} start={tree.start} />
              </g>
            </g>
          </g>
        );
      })}
    </Sheet>
  );
}
