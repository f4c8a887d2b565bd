/** The marks that need no d3-shape. */
import { pairs } from "d3-array";
import type { ComponentProps, ReactElement } from "react";
import { Box, type BoxProps, classes } from "../layout/Box";
import { colour } from "./Path";
import styles from "./Plot.module.css";
import { type Point, percent, useScales } from "./scales";

type LayerProps = Omit<ComponentProps<"svg">, "clip"> & { readonly clip?: boolean };

/** An SVG over the whole plot, in percentages of its size. */
export function Layer({ clip, className, ...svg }: LayerProps): ReactElement {
  return (
    <svg
      className={classes(styles.layer, className)}
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      data-clip={clip}
      aria-hidden="true"
      {...svg}
    />
  );
}

/** Any SVG, in the plot's own numbers on linear scales. Where y runs upwards, (x, y) is (x, −y). */
export function Svg(props: LayerProps): ReactElement {
  const { x, y } = useScales();
  const [left = 0, right = 0] = x.domain();
  const [bottom = 0, top = 0] = y.domain();
  const viewBox = [left, top > bottom ? -top : top, right - left, Math.abs(top - bottom)];
  return <Layer viewBox={viewBox.join(" ")} {...props} />;
}

/** A line that grows: each leg is drawn as its point is added. */
export function Trace({ points }: { readonly points: readonly Point[] }): ReactElement {
  const { x, y } = useScales();
  // A stretched drawing would distort the dash that draws a leg, so this one has no view box.
  return (
    <Layer viewBox={undefined} stroke={colour("faint")} strokeWidth={1.5}>
      {pairs(points).map(([from, to], leg) => (
        <line
          key={leg}
          x1={percent(x(from[0]))}
          y1={percent(y(from[1]))}
          x2={percent(x(to[0]))}
          y2={percent(y(to[1]))}
          pathLength={1}
          data-motion="draw"
        />
      ))}
    </Layer>
  );
}

const SIDES = {
  centre: "-50% -50%",
  above: "-50% -100%",
  below: "-50% 0",
  left: "-100% -50%",
  right: "0 -50%",
};

interface LabelProps extends BoxProps {
  readonly at: Point;
  /** Which side of the point it stands on. */
  readonly side?: keyof typeof SIDES;
}

/** Any HTML at a point: words, a `Token`, a `Spot`. */
export function Label({ at, side = "centre", className, style, ...box }: LabelProps): ReactElement {
  const { x, y } = useScales();
  const place = { left: percent(x(at[0])), top: percent(y(at[1])), translate: SIDES[side] };
  return (
    <Box
      as="span"
      {...box}
      className={classes(styles.label, className)}
      style={{ ...place, ...style }}
    />
  );
}
