import { cross, group, range } from "d3-array";
import { type ReactElement, memo } from "react";
import type { Outcome } from "@/solver/ruleset";
import { cssVars } from "../layout/Box";
import styles from "./Grid.module.css";
import { type Paint, Path } from "./Path";
import { Svg } from "./layers";
import { type Point, type Scale, type Scales, useScales } from "./scales";
import { rings, squaresAt } from "./shapes";

/** What a cell shows: a verdict's mark, a `shade` from 0 to 1, a short `text`, or several. */
export interface CellMark {
  readonly outcome?: Outcome;
  readonly shade?: number;
  readonly text?: string | number;
}

const SHADES = 8;

const upwardsIn = ({ y }: Scales): number => Math.sign(y(0) - y(1));

/** The whole numbers along a grid's axis, from the left or from the bottom. */
function cellsOf(scale: Scale): number[] {
  const [from = 0, to = 0] = scale.domain();
  const step = Math.sign(to - from);
  return range(from + step / 2, to, step);
}

/**
 * A mark in each cell of a grid of up to about 64 × 64. Texts show where they have room. Keep
 * `markAt` stable (`useCallback`): the marks are drawn again only when it changes.
 */
export const Cells = memo(function Cells(props: {
  readonly markAt: (x: number, y: number) => CellMark | undefined;
}): ReactElement {
  const scales = useScales();
  const [columns, rows] = [cellsOf(scales.x), cellsOf(scales.y)];
  const upwards = upwardsIn(scales);
  const cells = cross(rows, columns, (y, x) => ({ x, y, ...props.markAt(x, y) }));
  const squares = (some: typeof cells, half: number): string =>
    squaresAt(
      some.map(({ x, y }) => [x, upwards * y]),
      half,
    );
  const shades = group(
    cells.filter(({ shade }) => shade !== undefined),
    ({ shade = 0 }) => Math.round(shade * SHADES),
  );
  const verdicts = group(cells, ({ outcome }) => outcome);
  const won = (verdicts.get("N") ?? []).map(({ x, y }): Point => [x, -upwards * y]);
  const texts = cells.filter(({ text }) => text !== undefined);

  return (
    <>
      <Svg>
        {[...shades].map(([level, some]) => (
          <Path
            key={level}
            fill="wood-shade"
            opacity={0.08 + (0.5 * level) / SHADES}
            d={squares(some, 0.47)}
          />
        ))}
        <Path fill="lose" d={squares(verdicts.get("P") ?? [], 0.42)} />
        <Path stroke="win-line" width={1} d={rings(won, 0.3)} />
      </Svg>
      {texts.length > 0 && (
        <div
          className={styles.room}
          style={cssVars({ across: columns.length, up: rows.length })}
          aria-hidden="true"
        >
          <div className={styles.texts}>
            {texts.map(({ x, y, text, outcome }) => (
              <span
                key={`${x} ${y}`}
                style={{ gridArea: `${rows.length - rows.indexOf(y)} / ${columns.indexOf(x) + 1}` }}
                data-outcome={outcome}
              >
                {text}
              </span>
            ))}
          </div>
        </div>
      )}
    </>
  );
});

/** Fills or outlines some cells of a grid. */
export function Squares(props: Paint & { cells: readonly Point[]; half?: number }): ReactElement {
  const { cells, half, ...paint } = props;
  const upwards = upwardsIn(useScales());
  return (
    <Svg>
      <Path
        d={squaresAt(
          cells.map(([x, y]) => [x, upwards * y]),
          half,
        )}
        {...paint}
      />
    </Svg>
  );
}

type Test = (x: number, y: number) => boolean;

/** The cells that pass `test`, as one stroke for each run along a row, with y upwards. */
export function runsOf(columns: readonly number[], rows: readonly number[], test: Test): string {
  const [first = 0, last = -1] = [columns[0], columns.at(-1)];
  let path = "";
  for (const y of rows) {
    for (let x = first, pen: number | undefined; x <= last; x++) {
      if (!test(x, y)) continue;
      const start = x;
      while (x <= last && test(x, y)) x++;
      path += `${pen === undefined ? `M${start - 0.5} ${-y}` : `m${start - pen} 0`}h${x - start}`;
      pen = x;
    }
  }
  return path;
}

/** Fills the cells that pass `test`, on a grid too fine for `Cells`. Keep `test` stable. */
export const Runs = memo(function Runs(props: Paint & { readonly test: Test }): ReactElement {
  const { test, ...paint } = props;
  const { x, y } = useScales();
  const d = runsOf(cellsOf(x), cellsOf(y), test);
  return (
    <Svg shapeRendering="crispEdges">
      <Path stroke="lose" strokeWidth={1} strokeLinecap="butt" d={d} {...paint} />
    </Svg>
  );
});
