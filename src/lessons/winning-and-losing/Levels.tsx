import { range } from "d3-array";
import type { ReactElement } from "react";
import styles from "./drawing.module.css";
import { WIDTH } from "./geometry";
import { MARGIN } from "./graph-layout";
import { sticksIn } from "./positions";
import { useText } from "./text";
import type { Tree } from "./tree-layout";

/** A ruled line for each number of sticks. */
export function Levels({ tree: { start, gap } }: { tree: Tree }): ReactElement {
  const t = useText();
  const top = sticksIn(start);
  return (
    <g className={styles.level}>
      {range(top + 1).map((down) => {
        const y = MARGIN + down * gap;
        return (
          <g key={down}>
            <line x1={down === 0 ? 84 : 12} x2={WIDTH} y1={y} y2={y} />
            <text y={y + 4}>{down === 0 ? t("level", { count: top }) : top - down}</text>
          </g>
        );
      })}
    </g>
  );
}
