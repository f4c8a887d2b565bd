import { range } from "d3-array";
import type { ReactElement } from "react";
import { type Mark, Marks } from "@/kit/sketches/Marks";
import { Sketch } from "@/kit/sketches/Sketch";
import { coldUpTo, shades } from "./game";

const HEAPS = range(19);
const PITCH = 12;
const across = (heap: number): number => 12 + heap * PITCH;

/** The first cold heaps, and the shadows that they cast. */
export default function Emblem(): ReactElement {
  const cold = coldUpTo(HEAPS.length - 1);
  const arcs = (from: number): string =>
    HEAPS.filter((heap) => shades(from, heap))
      .map((heap) => `M${across(from)} 142a5 6.4 0 0 1 ${(heap - from) * PITCH} 0`)
      .join("");
  const marks = HEAPS.map((heap): Mark => ({
    at: [across(heap), 151],
    outcome: cold.includes(heap) ? "P" : "N",
  }));
  return (
    <Sketch>
      <path d={cold.slice(1).map(arcs).join("")} stroke="var(--win-line)" strokeWidth="1.25" />
      <path d={arcs(0)} stroke="var(--lose)" strokeWidth="2.5" />
      <Marks marks={marks} size={10} />
    </Sketch>
  );
}
