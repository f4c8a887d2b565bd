import type { ReactElement } from "react";
import type { Shape } from "@/solver/games/graph/theorem";
import { Path } from "@/kit/plot/Path";
import { HEIGHT, WIDTH, pointsOf, segment, spansOf } from "@/games/graph/layout";
import { letterOf } from "@/games/graph/letters";
import { Marks } from "./Marks";

/** A graph in miniature with its condition, in the board's own coordinates. */
export function Sketch({ shape }: { shape: Shape }): ReactElement {
  const points = pointsOf(shape.edges);
  const spans = spansOf(shape.edges, points);
  const edges = spans.map(({ from, to }) => segment(from, to));
  const dots = Object.values(points).map((point) => segment(point, point));
  return (
    <svg viewBox={`0 -10 ${WIDTH} ${HEIGHT + 20}`} width="100%" aria-hidden="true">
      <Marks shape={shape} spans={spans} />
      <Path d={edges.join("")} stroke="wood-shade" strokeWidth={7} />
      <Path d={dots.join("")} stroke="ink" strokeWidth={22} />
      {spans.map(({ knot: [x, y] }, row) => (
        <g key={row} data-letter>
          <circle cx={x} cy={y} r="20" fill="var(--card)" />
          <text x={x} y={y + 12}>
            {letterOf(row)}
          </text>
        </g>
      ))}
    </svg>
  );
}
