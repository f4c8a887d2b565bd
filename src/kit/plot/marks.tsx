import { type CurveFactory, area, curveLinear, curveLinearClosed, line } from "d3-shape";
import type { ReactElement } from "react";
import { type Paint, Path } from "./Path";
import { Layer } from "./layers";
import { type Point, type Scales, useScales } from "./scales";
import { dots } from "./shapes";

interface MarkProps extends Paint {
  readonly points: readonly Point[];
  /** Cuts it off at the edges of the plot. */
  readonly clip?: boolean;
}

function pathOf({ x, y }: Scales, points: readonly Point[], curve: CurveFactory): string {
  const draw = line<Point>(
    ([across]) => x(across),
    ([, up]) => y(up),
  );
  return draw.curve(curve).digits(2)(points) ?? "";
}

function mark(d: string, { clip, ...paint }: Omit<MarkProps, "points">): ReactElement {
  return (
    <Layer clip={clip}>
      <Path d={d} {...paint} />
    </Layer>
  );
}

/** A line through the points: straight, or by one of D3's curves. */
export function Line(props: MarkProps & { readonly curve?: CurveFactory }): ReactElement {
  const { points, curve = curveLinear, ...paint } = props;
  return mark(pathOf(useScales(), points, curve), { stroke: "ink", ...paint });
}

/** The ground between the points and the height `base`. */
export function Area(props: MarkProps & { readonly base?: number }): ReactElement {
  const { points, base = 0, ...paint } = props;
  const { x, y } = useScales();
  const draw = area<Point>(
    ([across]) => x(across),
    y(base),
    ([, up]) => y(up),
  );
  return mark(draw.digits(2)(points) ?? "", { fill: "wash", ...paint });
}

interface BarsProps extends MarkProps {
  /** Where the bar at each x begins. */
  readonly base?: (x: number) => number;
  /** In units across. */
  readonly breadth?: number;
}

/** An upright bar to each point. */
export function Bars({ points, base, breadth = 0.8, ...paint }: BarsProps): ReactElement {
  const scales = useScales();
  const bars = points.map(([x, y]) => {
    const [left, right, foot] = [x - breadth / 2, x + breadth / 2, base?.(x) ?? 0];
    const corners: Point[] = [
      [left, foot],
      [left, y],
      [right, y],
      [right, foot],
    ];
    return pathOf(scales, corners, curveLinearClosed);
  });
  return mark(bars.join(""), { fill: "wood", ...paint });
}

/** A dot at each point, `width` pixels across. A `square` one is for a losing position. */
export function Dots(props: MarkProps & { readonly square?: boolean }): ReactElement {
  const { points, square, ...paint } = props;
  const { x, y } = useScales();
  const d = dots(points.map(([across, up]) => [x(across), y(up)]));
  const strokeLinecap = square ? "square" : "round";
  return mark(d, { stroke: "ink", width: 7, strokeLinecap, ...paint });
}
