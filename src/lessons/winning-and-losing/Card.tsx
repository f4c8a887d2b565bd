import { range, sum } from "d3-array";
import type { ReactElement, ReactNode } from "react";
import type { Rows } from "@/solver/rows";
import type { Outcome } from "@/solver/ruleset";
import { show } from "@/text/phrase";
import styles from "./Card.module.css";
import type { Point } from "./geometry";
import { nameOf } from "./positions";

/** The size of a position in a tree, before it is scaled. */
export const CARD = { width: 18.5, height: 31 };

export interface Shape {
  readonly width: number;
  readonly height: number;
  readonly rx: number;
}

/** The attributes of a `rect` about the origin. */
export const centred = (shape: Shape): Shape & Point => ({
  ...shape,
  x: -shape.width / 2,
  y: -shape.height / 2,
});

interface Props {
  readonly at: Point;
  readonly shape: Shape;
  /** Its verdict, or that it waits to be touched. */
  readonly face?: Outcome | "touch" | undefined;
  readonly children: ReactNode;
}

/** A position in a tree or a graph. */
export function Card({ at, shape, face, children }: Props): ReactElement {
  return (
    <g className={styles.card} transform={`translate(${at.x} ${at.y})`} data-face={face}>
      <rect {...centred(shape)} />
      {children}
    </g>
  );
}

function Match({ x, y, gone }: Point & { gone?: boolean }): ReactElement {
  return (
    <g opacity={gone ? 0.13 : undefined}>
      <line x1={x} x2={x} y1={y - 3} y2={y + 5.5} stroke="var(--stem)" strokeWidth={1.7} />
      <ellipse cx={x} cy={y - 3.6} rx={1.55} ry={2.1} fill="var(--head)" />
    </g>
  );
}

/** A position in a tree: the board in small, with the ghosts of the sticks that have been taken. */
export function BoardFace({ position, start }: { position: Rows; start: Rows }): ReactElement[] {
  return start.heaps.flatMap((slots, row) =>
    range(slots).map((index) => (
      <Match
        key={`${row} ${index}`}
        x={(index - (slots - 1) / 2) * 6.4}
        y={(row - (start.heaps.length - 1) / 2) * 13.4}
        gone={index >= (position.heaps[row] ?? 0)}
      />
    )),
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
      <text y={sticks === 0 ? 4.5 : 11.5}>{show(rows)}</text>
    </>
  );
}
