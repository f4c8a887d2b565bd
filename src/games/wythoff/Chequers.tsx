import { range } from "d3-array";
import type { ReactElement } from "react";

/** The dark squares of a board from 0 to `most`, as dashes along its rows. */
export function Chequers({
  most,
  opacity = 0.26,
}: {
  most: number;
  opacity?: number;
}): ReactElement {
  const rows = range(most + 1).map((y) => `M${(y % 2) - 0.5} ${-y}H${most + 0.5}`);
  return <path d={rows.join("")} stroke="var(--wood)" strokeDasharray="1" opacity={opacity} />;
}
