import { ticks } from "d3-array";
import type { CSSProperties, MouseEvent, ReactElement, ReactNode } from "react";
import { isShortcut } from "../controls/keys";
import { useLive } from "../frame/use-live";
import styles from "./Plane.module.css";

export type Point = readonly [number, number];

export interface PlaneProps {
  readonly label: string;
  /** The names of the number that runs rightwards, and of the one that runs upwards. */
  readonly axes: readonly [string, string];
  /** Both run from 0 to this. */
  readonly most: number;
  readonly cursor?: Point;
  /** Shows the cursor only to the keyboard. */
  readonly quiet?: boolean;
  /** Makes it one tab stop, with a cursor for pointer, finger and arrows. */
  readonly onCursor?: (cell: Point) => void;
  /** A click, a tap or Space on a cell; or Enter, which is `firm`. */
  readonly onPick?: (cell: Point, firm: boolean) => void;
  readonly onHover?: (cell: Point | undefined) => void;
  /** For a board: the position on it. */
  readonly heaps?: string;
  /** HTML over the drawing. */
  readonly overlay?: ReactNode;
  /** SVG. The centre of cell (x, y) is the point (x, −y). */
  readonly children: ReactNode;
}

const STEPS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** The outline of a square about a cell's centre. */
export function squareAt([x, y]: Point, half = 0.5): string {
  return `M${x} ${-y}m${-half} ${-half}h${2 * half}v${2 * half}h${-2 * half}z`;
}

/** Axes and a cursor for a square of cells. Unlike `GridMap`, its cost does not grow with them. */
export function Plane(props: PlaneProps): ReactElement {
  const { label, axes, most, cursor, quiet, onCursor, onPick, onHover } = props;
  const live = useLive();
  const side = most + 1;
  const within = (x: number, y: number): Point => [
    Math.min(most, Math.max(0, x)),
    Math.min(most, Math.max(0, y)),
  ];
  const cellAt = ({ currentTarget, clientX, clientY }: MouseEvent): Point => {
    const { left, bottom, width } = currentTarget.getBoundingClientRect();
    const cells = (pixels: number): number => Math.floor((pixels / width) * side);
    return within(cells(clientX - left), cells(bottom - clientY));
  };
  const scale = ticks(0, most, most <= 13 ? most : 5).map((tick) => (
    <span key={tick} style={{ "--at": `${(100 * (tick + 0.5)) / side}%` } as CSSProperties}>
      {tick}
    </span>
  ));

  return (
    <div className={styles.plane}>
      <span className={styles.y}>{axes[1]}</span>
      <span className={styles.up} aria-hidden="true">
        {scale}
      </span>
      <div
        className={styles.plot}
        role={onCursor ? "application" : "img"}
        aria-label={label}
        tabIndex={onCursor && live ? 0 : undefined}
        data-heaps={props.heaps}
        onClick={(event) => {
          onCursor?.(cellAt(event));
          onPick?.(cellAt(event), false);
        }}
        onPointerMove={(event) => event.pointerType === "mouse" && onHover?.(cellAt(event))}
        onPointerLeave={() => onHover?.(undefined)}
        onKeyDown={(event) => {
          const [step, [x, y] = [0, 0]] = [STEPS[event.key], cursor];
          if (isShortcut(event)) return;
          if (step) onCursor?.(within(x + step[0], y + step[1]));
          else if (onPick && /^(Enter| )$/.test(event.key)) onPick([x, y], event.key === "Enter");
          else return;
          event.preventDefault();
        }}
      >
        <svg viewBox={`-0.5 ${-most - 0.5} ${side} ${side}`} aria-hidden="true">
          {props.children}
          {cursor && (
            <path
              className={styles.cursor}
              data-quiet={quiet}
              d={squareAt(cursor, Math.max(0.47, side / 80))}
            />
          )}
        </svg>
        {props.overlay}
      </div>
      <span className={styles.across} aria-hidden="true">
        {scale}
      </span>
      <span className={styles.x}>{axes[0]}</span>
    </div>
  );
}
