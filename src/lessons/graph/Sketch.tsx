import type { ReactElement } from "react";
import type { Shape } from "@/solver/games/graph/theorem";
import { Path } from "@/kit/plot/Path";
import { segment } from "@/kit/plot/shapes";
import { HEIGHT, WIDTH, pointsOf, spansOf } from "@/games/graph/layout";

/** A graph in miniature, in the board's own coordinates. */
export function Sketch({ shape }: { shape: Shape }): ReactElement {
  const points = pointsOf(shape.edges);
  const spans = spansOf(shape.edges, points);
  const edges = spans.map(({ from, to }) => segment(from, to));
  const dots = Object.values(points).map((point) => segment(point, point));
  return (
    <svg viewBox={`0 -10 ${WIDTH} ${HEIGHT + 20}`} width="100%" aria-hidden="true">
      <Path d={edges.join("")} stroke="wood-shade" strokeWidth={14} />
      <Path d={dots.join("")} stroke="ink" strokeWidth={36} />
    </svg>
  );
}
