import { wholeField } from "../../input/fields";
import { type HalvingStep, halving } from "./halving";
import type { SubtractionSet } from "./set";

const TRACED_HEAPS = 255;

/** A step, and what is known of every heap once it is done. */
export type HalvingFrame = HalvingStep & { readonly heaps: readonly ("cold" | "hot" | "open")[] };

/** The halving itself, step by step, on few enough heaps to draw. */
export function halvingTrace(set: SubtractionSet, to: number, shortest = 1): HalvingFrame[] {
  const hot = new Uint8Array(wholeField(0, TRACED_HEAPS).read(to) + 1);
  const frames: HalvingFrame[] = [];
  let settled = 0;
  halving(set, to, Math.max(1, shortest), (step) => {
    if (step.kind === "settle") settled = step.end;
    const heaps = Array.from(hot, (mark, heap) =>
      mark ? "hot" : heap < settled ? "cold" : "open",
    );
    frames.push({ ...step, heaps });
  })(hot);
  return frames;
}
