import { scaleLinear } from "d3-scale";
import { type MouseEvent, type ReactElement, type ReactNode, useMemo } from "react";
import { withMinus } from "@/text/phrase";
import { CursorBoard } from "../boards/Board";
import type { Keys } from "../controls/keys";
import { Box, type BoxProps, classes } from "../layout/Box";
import styles from "./Plot.module.css";
import { type Point, type Scale, ScalesContext, percent } from "./scales";

export interface Axis {
  /** From the left to the right, or from the bottom to the top. */
  readonly domain: readonly [number, number];
  /** Another of D3's scales, such as `scaleLog`. */
  readonly scale?: (domain: number[], range: number[]) => Scale;
  readonly label?: ReactNode;
  /** About how many, or just which. Without them there is no axis. */
  readonly ticks?: number | readonly number[];
  readonly format?: (tick: number) => ReactNode;
  /** A faint line across the plot at each tick. */
  readonly grid?: boolean;
}

export interface PlotProps extends BoxProps {
  /** What the plot shows, for someone who cannot see it. Without it, what stands round it must say. */
  readonly label?: string;
  readonly x: Axis;
  readonly y: Axis;
  /** Without a height, a unit up is as long as a unit across. */
  readonly height?: string;
  /** A click or a tap, or a mouse that is dragged. Give `keys` that do the same. */
  readonly onPoint?: (point: Point, dragged: boolean) => void;
  readonly onHover?: (point: Point | undefined) => void;
  /** Makes it one tab stop. */
  readonly keys?: Keys;
  /** It holds controls, such as `Spot`s. */
  readonly controls?: boolean;
  /** The position, on a plot that is played on. */
  readonly heaps?: string;
}

function useScale({ domain: [from, to], scale = scaleLinear }: Axis, start: number): Scale {
  return useMemo(() => scale([from, to], [start, 100 - start]), [scale, from, to, start]);
}

function ticksOf({ ticks = [] }: Axis, scale: Scale): readonly number[] {
  return typeof ticks === "number" ? scale.ticks(ticks).filter(Number.isInteger) : ticks;
}

/**
 * Two scales and their axes. Its children are marks, placed by its numbers. Words are HTML, so they
 * keep their size as the drawing stretches. `--gutter-y` is the room for the numbers on the left.
 */
export function Plot(props: PlotProps): ReactElement {
  const { label, x, y, height, onPoint, onHover, keys, controls, heaps, ...rest } = props;
  const { className, children, ...box } = rest;
  const [across, up] = [useScale(x, 0), useScale(y, 100)];
  const scales = useMemo(() => ({ x: across, y: up }), [across, up]);
  const length = ({ domain: [from, to] }: Axis): number => Math.abs(to - from);

  const pointOf = ({ currentTarget, clientX, clientY }: MouseEvent): Point => {
    const area = currentTarget.getBoundingClientRect();
    return [
      across.invert((100 * (clientX - area.left)) / area.width),
      up.invert((100 * (clientY - area.top)) / area.height),
    ];
  };
  const ticks = (axis: Axis, scale: Scale, side: "left" | "top"): ReactElement[] =>
    ticksOf(axis, scale).map((tick) => (
      <span
        key={tick}
        className={styles[side]}
        style={{ [side]: percent(scale(tick)) }}
        data-grid={axis.grid}
        aria-hidden="true"
      >
        <span>{(axis.format ?? withMinus)(tick)}</span>
      </span>
    ));

  const area: BoxProps = {
    className: styles.area,
    style: height ? { height } : { aspectRatio: `${length(x)} / ${length(y)}` },
    onClick: onPoint && ((event) => onPoint(pointOf(event), false)),
    onPointerMove(event) {
      if (event.pointerType !== "mouse") return;
      onHover?.(pointOf(event));
      if (event.buttons === 1) onPoint?.(pointOf(event), true);
    },
    onPointerLeave: () => onHover?.(undefined),
    children: (
      <ScalesContext value={scales}>
        {ticks(y, up, "top")}
        {ticks(x, across, "left")}
        {children}
      </ScalesContext>
    ),
  };
  const axes = [x.ticks !== undefined && "x", y.ticks !== undefined && "y"].filter(Boolean);
  return (
    <Box {...box} className={classes(styles.plot, className)} data-axes={axes.join(" ")}>
      {y.label && <span className={styles.yLabel}>{y.label}</span>}
      {keys && label !== undefined ? (
        <CursorBoard {...area} label={label} heaps={heaps} keys={keys} />
      ) : (
        <Box
          {...area}
          role={label === undefined ? undefined : controls ? "group" : "img"}
          aria-label={label}
          data-heaps={heaps}
        />
      )}
      {x.label && <span className={styles.xLabel}>{x.label}</span>}
    </Box>
  );
}
