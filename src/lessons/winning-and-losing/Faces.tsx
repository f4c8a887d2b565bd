import { range, sum } from "d3-array";
import type { ReactElement } from "react";
import type { Rows } from "@/solver/rows";
import { show } from "@/text/phrase";
import styles from "./drawing.module.css";
import { nameOf } from "./positions";

/** The size of a position in a tree, before it is scaled. */
export const CARD = { width: 18.5, height: 31 };

function Match({ x, y, gone }: { x: number; y: number; gone?: boolean }): ReactElement {
  return (
    <g className={styles.match} data-gone={gone === true || undefined}>
      <line x1={x} x2={x} y1={y - 3} y2={y + 5.5} />
      <ellipse cx={x} cy={y - 3.6} rx={1.55} ry={2.1} />
    </g>
  );
}

/** A position in a tree: the board in small, with the ghosts of the sticks that have been taken. */
export function BoardFace({ position, start }: { position: Rows; start: Rows }): ReactElement {
  return (
    <>
      {start.heaps.flatMap((slots, row) =>
        range(slots).map((index) => (
          <Match
            key={`${row} ${index}`}
            x={(index - (slots - 1) / 2) * 6.4}
            y={(row - (start.heaps.length - 1) / 2) * 13.4}
            gone={index >= (position.heaps[row] ?? 0)}
          />
        )),
      )}
    </>
  );
}

const PITCH = 3.7;
const SPACE = 4;

/** A position in a graph: its rows side by side, over its name. */
export function NameFace({ position }: { position: Rows }): ReactElement {
  const rows = nameOf(position);
  const sticks = sum(rows);
  const left = -((sticks - 1) * PITCH + (rows.length - 1) * SPACE) / 2;
  return (
    <>
      {rows.flatMap((count, row) =>
        range(count).map((index) => (
          <Match
            key={`${row} ${index}`}
            x={left + (sum(rows.slice(0, row)) + index) * PITCH + row * SPACE}
            y={-8}
          />
        )),
      )}
      <text className={styles.name} y={sticks === 0 ? 4.5 : 11.5}>
        {show(rows)}
      </text>
    </>
  );
}
