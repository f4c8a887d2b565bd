import { range } from "d3-array";
import { type ReactElement, memo } from "react";
import { runsOf } from "@/kit/plot/cells";
import { thirdsUpTo } from "./game";

interface Props {
  /** The sticks in the third row. */
  readonly level: number;
  readonly most: number;
  readonly passLeft: boolean;
}

/** The losing cells of one sheet, in SVG. Shaded cells win by shortening the third row. */
export const Sheet = memo(function Sheet({ level, most, passLeft }: Props): ReactElement {
  const [third, side] = [thirdsUpTo(most, passLeft), range(most + 1)];
  const shaded = runsOf(side, side, (x, y) => third(x, y) < level);
  return (
    <g shapeRendering="crispEdges">
      <path d={shaded} stroke="var(--win-line)" opacity={0.55} />
      <path d={runsOf(side, side, (x, y) => third(x, y) === level)} stroke="var(--lose)" />
    </g>
  );
});
