import { scaleLinear } from "d3-scale";
import type { ReactElement, ReactNode } from "react";
import { classes } from "../layout/Box";
import styles from "./Grid.module.css";
import { Path } from "./Path";
import { type Axis, Plot, type PlotProps } from "./Plot";
import { Zoom } from "./Zoom";
import { Svg } from "./layers";
import type { Point } from "./scales";
import { squaresAt, upwards } from "./shapes";

export interface GridAxis extends Pick<Axis, "label" | "ticks" | "format"> {
  readonly least?: number;
  readonly most: number;
}

export interface GridProps extends Omit<PlotProps, "x" | "y" | "onPoint"> {
  /** `x` runs rightwards, and `y` upwards unless `downwards`. */
  readonly x: GridAxis;
  readonly y: GridAxis;
  readonly downwards?: boolean;
  /** The largest that a cell may be, and the tallest that the whole may be. */
  readonly cell?: string;
  readonly tallest?: string;
  /** Draws a line round it. */
  readonly boxed?: boolean;
  readonly cursor?: Point;
  /** Shows the cursor only to the keyboard. */
  readonly quiet?: boolean;
  /** Makes it one tab stop, with a cursor for pointer, finger and arrows. Say the cell in the status line. */
  readonly onCursor?: (cell: Point) => void;
  /** A click, a tap or Space on a cell; or Enter, which is `firm`. */
  readonly onPick?: (cell: Point, firm: boolean) => void;
  /** Marks, such as `Cells`, `Runs`, `Line` and `Svg`. A cell's centre is its own point. */
  readonly children?: ReactNode;
}

function axisOf({ least = 0, most, ...axis }: GridAxis, reversed = false): Axis {
  const ends = [least - 0.5, most + 0.5] as const;
  return {
    ticks: scaleLinear()
      .domain([least, most])
      .ticks(most - least <= 13 ? most - least : 6),
    ...axis,
    domain: reversed ? [ends[1], ends[0]] : ends,
  };
}

/** A plot whose points are cells: a map of positions over two numbers, or a board of squares. */
export function Grid(props: GridProps): ReactElement {
  const { x, y, downwards, cell = "2.25rem", tallest = "28rem", boxed, ...rest } = props;
  const { cursor, quiet, onCursor, onPick, onHover, keys, className, children, ...plot } = rest;
  const count = ({ least = 0, most }: GridAxis): number => most - least + 1;
  const clamp = (value: number, { least = 0, most }: GridAxis): number =>
    Math.min(most, Math.max(least, Math.round(value)));
  const within = ([across, up]: Point): Point => [clamp(across, x), clamp(up, y)];
  const [across, up] = within(cursor ?? [0, 0]);
  const side = `min(${cell}, ${tallest} / ${count(y)})`;

  const map = (
    <Plot
      width={`var(--gutter-y, 1.625rem) + ${count(x)} * ${side}`}
      {...plot}
      data-columns={(onCursor ?? onPick) ? count(x) : undefined}
      className={classes(styles.grid, boxed ? styles.boxed : undefined, className)}
      x={axisOf(x)}
      y={axisOf(y, downwards)}
      onPoint={(point, dragged) => {
        if (!dragged || onPick === undefined) onCursor?.(within(point));
        if (!dragged) onPick?.(within(point), false);
      }}
      onHover={onHover && ((point) => onHover(point && within(point)))}
      keys={
        onCursor && {
          step: (right, down) =>
            onCursor(within([across + right, up + (downwards ? down : -down)])),
          home: () => onCursor(within([-Infinity, up])),
          end: () => onCursor(within([Infinity, up])),
          enter: onPick && (() => onPick([across, up], true)),
          space: onPick && (() => onPick([across, up], false)),
          ...keys,
        }
      }
    >
      {children}
      {cursor && (
        <Svg className={quiet ? styles.quiet : undefined}>
          <Path
            stroke="touch"
            width={2.5}
            d={squaresAt([downwards ? upwards(cursor) : cursor], Math.max(0.52, count(x) / 80))}
          />
        </Svg>
      )}
    </Plot>
  );
  // A board that is played on cannot let a first tap miss, so it must be large enough as it is.
  return onCursor && !onPick ? <Zoom columns={count(x)}>{map}</Zoom> : map;
}
