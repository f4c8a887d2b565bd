import { range } from "d3-array";
import type { ReactElement } from "react";
import { subtractionValues } from "@/solver/families/subtraction/values";
import { type Mark, Marks } from "@/kit/sketches/Marks";
import { Sketch, stamp } from "@/kit/sketches/Sketch";
import { FIRST_SET } from "./games";

const [LAST, PITCH, WINDOW] = [11, 19, 5];
const across = (heap: number): number => 15 + heap * PITCH;

/** The members of the set, and a window on its way along the strip of values. */
export default function Emblem(): ReactElement {
  const values = Array.from(subtractionValues(FIRST_SET, LAST));
  const marks = values.map((value, heap): Mark => ({
    at: [across(heap), 148],
    outcome: value === 0 ? "P" : "N",
  }));
  const pips = values.flatMap((value, heap) =>
    range(value).map((level) => [across(heap), 128 - 16 * level] as const),
  );
  return (
    <Sketch>
      {range(1, 7).map((take) => (
        <path
          key={take}
          d={`M${32 * take + 4} 36h8`}
          stroke={FIRST_SET.includes(take) ? "var(--touch)" : "var(--line)"}
          strokeWidth="19"
        />
      ))}
      <rect
        x={across(WINDOW - 0.5)}
        y="78"
        width={Math.max(...FIRST_SET) * PITCH}
        height="86"
        rx="6"
        fill="var(--touch-tint)"
        stroke="var(--touch)"
      />
      <path d={stamp(pips)} stroke="var(--wood-shade)" strokeWidth="13" />
      <Marks marks={marks} size={14} />
    </Sketch>
  );
}
