import type { ReactElement } from "react";
import { type Spot, stamp } from "./Sketch";

interface Props {
  readonly at: readonly Spot[];
}

export function Coins({ at }: Props): ReactElement {
  return (
    <>
      <path d={stamp(at)} stroke="var(--wood-shade)" strokeWidth="22" />
      <path d={stamp(at)} stroke="var(--wood)" strokeWidth="19" />
      <path d={stamp(at, "m-6 0a6 6 0 0 0 12 0a6 6 0 0 0-12 0")} stroke="var(--wood-shade)" />
    </>
  );
}

/** Each rests on its spot. */
export function Stones({ at, light = false }: Props & { light?: boolean }): ReactElement {
  const outline = light ? "m-8 0q-7-6-1-14t15-1t2 15z" : "m-13 0q-10-11-1-22t23-2t4 24z";
  return (
    <path
      d={stamp(at, outline)}
      fill={light ? "var(--line-strong)" : "var(--muted)"}
      stroke="var(--card)"
      strokeWidth="1"
    />
  );
}

/** Each has its knot at its spot, and a string down to `floor`. */
export function Balloons({ at, floor }: Props & { floor: number }): ReactElement {
  return (
    <>
      <path d={stamp(at, `V${floor}`)} stroke="var(--line-strong)" strokeWidth="1.5" />
      <path d={stamp(at, "c-24-14-22-44 0-44s24 30 0 44l4 5h-8z")} fill="var(--head)" />
      <path d={stamp(at, "m-9-28q1-7 7-9")} stroke="var(--head-shine)" strokeWidth="3" />
    </>
  );
}
