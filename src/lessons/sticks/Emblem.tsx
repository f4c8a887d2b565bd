import type { ReactElement } from "react";
import { RowsSketch } from "@/kit/sketches/RowsSketch";
import { Sketch } from "@/kit/sketches/Sketch";

/** The puzzle, with a first move in hand. */
export default function Emblem(): ReactElement {
  return (
    <Sketch>
      <RowsSketch heaps={[1, 3, 5, 7]} takes={[0, 0, 2, 0]} centred />
    </Sketch>
  );
}
