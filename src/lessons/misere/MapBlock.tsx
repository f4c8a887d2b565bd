import { sum } from "d3-array";
import { type ReactElement, memo, useCallback } from "react";
import { dependsOnEnding } from "@/solver/big-rows";
import { cssVars } from "@/kit/layout/Box";
import { Note } from "@/kit/layout/layout";
import { Grid, type GridAxis, squareAt } from "@/kit/plot/Grid";
import { Path } from "@/kit/plot/Path";
import { type CellMark, Cells, Squares } from "@/kit/plot/cells";
import { Label, Svg } from "@/kit/plot/layers";
import type { Point } from "@/kit/plot/scales";
import styles from "./EndingsMap.module.css";
import { GAMES, type Heaps, PUZZLE, TURNING, loses, same } from "./positions";
import { useText } from "./text";

const cellOf = ([, , down = 0, across = 0]: Heaps): Point => [across, down];

/** A mark with a face for each ending, drawn as `Cells` draws them. CSS shows one of the two. */
function TurningMark({ heaps }: { heaps: Heaps }): ReactElement {
  const [x, y] = cellOf(heaps);
  const [square, ring] = loses("normal", heaps) ? ["normal", "misere"] : ["misere", "normal"];
  return (
    <Svg style={cssVars({ wait: `${sum(heaps) * 110}ms` })}>
      <Path data-face={square} fill="lose" d={squareAt([x, -y], 0.42)} />
      <circle data-face={ring} className={styles.ring} cx={x} cy={y} r={0.3} />
    </Svg>
  );
}

interface Props {
  readonly first: number;
  readonly second: number;
  readonly faceDown: boolean;
  /** The cursor, while it is in this block. */
  readonly at: Heaps | undefined;
  readonly onHover: (heaps: Heaps) => void;
  readonly onPick: (heaps: Heaps) => void;
}

/** The positions that share their first two rows: row 3 runs down it, and row 4 across. */
export const MapBlock = memo(function MapBlock(props: Props) {
  const { first, second, faceDown, at, onHover, onPick } = props;
  const t = useText();
  const name = t("map.block", { first, second });
  const heapsAt = ([across, down]: Point): Heaps => [first, second, down, across];
  const isHere = ([a, b]: Heaps): boolean => a === first && b === second;
  const turning = TURNING.filter(isHere);
  const markAt = useCallback(
    (across: number, down: number): CellMark | undefined => {
      const heaps = [first, second, down, across];
      const apart = dependsOnEnding(heaps) || (faceDown && same(heaps, PUZZLE.heaps));
      return apart ? undefined : { outcome: GAMES.normal.outcome({ heaps }) };
    },
    [first, second, faceDown],
  );
  const axis = (row: 2 | 3): GridAxis => ({
    most: PUZZLE.heaps[row],
    format: (size) => (size === at?.[row] ? <b>{size}</b> : size),
  });
  return (
    <div aria-hidden="true">
      <Note className={styles.name} size="xs">
        {at ? <b>{name}</b> : name}
      </Note>
      <Grid
        label={name}
        x={axis(3)}
        y={axis(2)}
        downwards
        onHover={(cell) => cell && !same(heapsAt(cell), at ?? []) && onHover(heapsAt(cell))}
        onPick={(cell) => onPick(heapsAt(cell))}
      >
        {/* They are the four in the top left corner, so one outline holds them all. */}
        {turning.length > 0 && (
          <Squares
            className={styles.turned}
            cells={[[0.5, 0.5]]}
            half={1}
            fill="wash"
            stroke="ink"
          />
        )}
        {turning.map((heaps) => (
          <TurningMark key={heaps.join()} heaps={heaps} />
        ))}
        <Cells markAt={markAt} />
        {faceDown && isHere(PUZZLE.heaps) && (
          <Label as="b" at={cellOf(PUZZLE.heaps)}>
            ?
          </Label>
        )}
        {/* Wider than the grid's own cursor, to show round a losing square. */}
        {at && <Squares cells={[cellOf(at)]} half={0.6} stroke="touch" width={2.5} />}
      </Grid>
    </div>
  );
});
