import type { ReactElement } from "react";
import { Chequered } from "@/kit/sketches/Chequered";
import { MatchRow } from "@/kit/sketches/MatchRow";
import { Sketch, type Spot, stamp } from "@/kit/sketches/Sketch";
import { FILES, RANKS, strip } from "./games";

const COUNTER = 8;
const PITCH = 23;
const place = (spot: number): Spot => [16 + spot * PITCH, 56];

/** Three different games on one table: a strip, a row and a king. */
export default function Emblem(): ReactElement {
  const hops = (strip.options[COUNTER] ?? []).map((to) => {
    const length = (COUNTER - to) * PITCH;
    return `M${place(COUNTER)[0]} 42q${-length / 2} ${-8 - length / 2} ${-length} 0`;
  });
  return (
    <Sketch>
      <path
        d={stamp(
          strip.options.map((_, spot) => place(spot)),
          "m-10-10h20v20h-20z",
        )}
        fill="var(--wash)"
        stroke="var(--line-strong)"
        strokeWidth="1.5"
      />
      <path d={hops.join("")} stroke="var(--touch)" />
      <path d={stamp([place(COUNTER)])} stroke="var(--ink)" strokeWidth="14" />
      <MatchRow x={16} y={102} count={5} pitch={19} height={48} />
      <Chequered x={128} y={84} files={FILES} ranks={RANKS} cell={21} />
      <path d="M180.5 115.5h0m0 21h0m21 0h0" stroke="var(--touch)" strokeWidth="7" />
      <path
        d="M194 125h15l4-15-7 5-4.5-10-4.5 10-7-5z"
        fill="var(--ink)"
        stroke="var(--card)"
        strokeWidth="1"
      />
    </Sketch>
  );
}
