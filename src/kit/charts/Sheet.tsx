import { type ReactElement, memo } from "react";
import { Plane, type PlaneProps } from "./Plane";

type Test = (x: number, y: number) => boolean;

export interface SheetMarks {
  readonly most: number;
  /** Keep these stable (`useCallback`): the marks are drawn again only when one changes. */
  readonly losing: Test;
  /** Winning positions of a kind that the figure names. */
  readonly shaded?: Test;
}

/** The cells that pass `test`, as one stroke for each run along a row. */
function runs(most: number, test: Test): string {
  let path = "";
  for (let y = 0; y <= most; y++) {
    for (let x = 0, pen = -1; x <= most; x++) {
      if (!test(x, y)) continue;
      const start = x;
      while (x <= most && test(x, y)) x++;
      path += `${pen < 0 ? `M${start} ${-y}` : `m${start - pen} 0`}h${x - start}`;
      pen = x;
    }
  }
  return path;
}

/** The drawing of a sheet, in the coordinates of `Plane`. */
export const SheetDrawing = memo(function SheetDrawing({ most, losing, shaded }: SheetMarks) {
  return (
    <g transform="translate(-.5)" fill="none" shapeRendering="crispEdges">
      {shaded && <path d={runs(most, shaded)} stroke="var(--win-line)" opacity={0.55} />}
      <path d={runs(most, losing)} stroke="var(--lose)" />
    </g>
  );
});

/** A slice through the positions of three heaps, or any map too fine for `GridMap`. */
export function Sheet(props: SheetMarks & Omit<PlaneProps, "children">): ReactElement {
  const { losing, shaded, ...plane } = props;
  return (
    <Plane {...plane}>
      <SheetDrawing most={plane.most} losing={losing} shaded={shaded} />
    </Plane>
  );
}
