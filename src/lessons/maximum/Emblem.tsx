import type { ReactElement } from "react";
import { firstOccurrences } from "@/solver/games/maximum/theorem";
import { Sketch } from "@/kit/sketches/Sketch";
import { VALUES } from "./games";

const [PITCH, UNIT, FLOOR] = [14, 18, 146];

/** The towers of values, with each first occurrence crossed out. */
export default function Emblem(): ReactElement {
  const values = VALUES.slice(0, 16);
  const first = firstOccurrences(values);
  const each = (crossed: boolean, stroke: (value: number) => string): string =>
    values
      .map((value, heap) =>
        first[heap] === crossed ? `M${15 + heap * PITCH} ${FLOOR}${stroke(value)}` : "",
      )
      .join("");
  const tower = (value: number): string => `v${-value * UNIT}`;
  return (
    <Sketch>
      <g strokeWidth="11" strokeLinecap="butt" strokeDasharray={`${UNIT - 1.5} 1.5`}>
        <path d={each(true, tower)} stroke="var(--wood)" opacity="0.4" />
        <path d={each(false, tower)} stroke="var(--wood-shade)" />
      </g>
      <path d={`M8 ${FLOOR + 2}H232`} stroke="var(--muted)" />
      <path d={each(true, () => "m-4 11l8 8m0-8-8 8")} stroke="var(--touch)" />
      <path
        d={each(false, (value) => (value === 0 ? "m-5 10h10v10h-10z" : ""))}
        fill="var(--lose)"
      />
    </Sketch>
  );
}
