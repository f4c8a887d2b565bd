import type { ReactElement } from "react";
import type { Shape } from "@/solver/games/graph/theorem";
import { pointsOf, spansOf } from "@/games/graph/layout";
import { letterOf } from "@/games/graph/letters";
import { Marks } from "./Marks";

/** A graph in miniature with its condition, in the board's own coordinates. */
export function Sketch({ shape }: { shape: Shape }): ReactElement {
  const points = pointsOf(shape.edges);
  const spans = spansOf(shape.edges, points);
  return (
    <g strokeLinecap="round">
      <Marks shape={shape} spans={spans} />
      <path
        d={spans.map(({ from, to }) => `M${from.join()}L${to.join()}`).join("")}
        stroke="var(--wood-shade)"
        strokeWidth="7"
      />
      <path
        d={Object.values(points)
          .map((point) => `M${point.join()}h0`)
          .join("")}
        stroke="var(--ink)"
        strokeWidth="22"
      />
      {spans.map(({ knot: [x, y] }, row) => (
        <g key={row} data-letter>
          <circle cx={x} cy={y} r="20" fill="var(--card)" />
          <text x={x} y={y + 12}>
            {letterOf(row)}
          </text>
        </g>
      ))}
    </g>
  );
}
