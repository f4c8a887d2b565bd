import { group } from "d3-array";
import { type ReactElement, memo } from "react";
import { box } from "@/solver/box";
import { deleteValue } from "@/solver/games/delete/theorem";
import { Path } from "@/kit/plot/Path";
import { squaresAt } from "@/kit/plot/shapes";

interface Props {
  readonly across: number;
  readonly up: number;
  /** With no numbers to write on them, the highest values can be the deepest. */
  readonly bare?: boolean;
}

/** The values of Delete Nim, deeper as they grow. The centre of cell (x, y) is the point (x, −y). */
export const Carpet = memo(function Carpet({ across, up, bare }: Props): ReactElement {
  const cells = group(box([across - 1, up - 1]), deleteValue);
  const highest = Math.max(...cells.keys());
  const [zero, deepest] = bare ? [0.3, 1] : [1, 0.8];
  return (
    <g>
      {[...cells].map(([value, places]) => (
        <Path
          key={value}
          fill={value === 0 ? "lose" : bare ? "win" : "win-line"}
          opacity={value === 0 ? zero : (deepest * (value / highest) ** 1.5).toFixed(2)}
          d={squaresAt(
            places.map(([x = 0, y = 0]) => [x, y]),
            0.44,
          )}
        />
      ))}
    </g>
  );
});
