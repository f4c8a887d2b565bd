import type { ReactElement } from "react";
import { SHAPES } from "@/solver/games/graph/theorem";
import { HEIGHT, WIDTH, pointsOf, spansOf } from "@/games/graph/layout";
import { Threads } from "@/games/graph/Threads";

const WEIGHTS = [3, 5, 4, 2];

/** The paw, strung with threads. */
export default function Emblem(): ReactElement {
  const { edges } = SHAPES.paw;
  const points = pointsOf(edges);
  return (
    <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      {spansOf(edges, points).map((span, row) => (
        <Threads key={row} span={span} weight={WEIGHTS[row] ?? 0} />
      ))}
      {Object.entries(points).map(([vertex, [x, y]]) => (
        <circle key={vertex} cx={x} cy={y} r="11" fill="var(--ink)" />
      ))}
    </svg>
  );
}
