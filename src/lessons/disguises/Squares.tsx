import { cross, range } from "d3-array";
import type { ReactElement } from "react";
import { Path } from "@/kit/plot/Path";
import { rects } from "@/kit/plot/shapes";

interface Props {
  readonly across: number;
  readonly down?: number;
  readonly top?: number;
}

/** Chequered ground. */
export function Squares({ across, down = 1, top = 0 }: Props): ReactElement {
  const dark = cross(range(across), range(down)).filter(([x, y]) => (x + y) % 2 === 0);
  return (
    <>
      <Path d={rects(dark.map(([x, y]) => [x, top + y, 1, 1]))} fill="line" />
      <Path d={rects([[0, top, across, down]])} stroke="line-strong" />
    </>
  );
}
