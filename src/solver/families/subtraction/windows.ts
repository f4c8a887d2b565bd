import { type Period, periodicValue } from "../../period";
import type { Values } from "../../ruleset";
import { subtractionPeriod, subtractionValues } from "./values";

/** A finite set's Grundy values, known for every heap through a proved period. */
export interface Strip extends Period {
  /** The largest member: this many consecutive values decide the next. */
  readonly width: number;
  readonly at: (heap: number) => number;
}

/** For small sets only: it throws if no period can be proved. */
export function stripOf(set: readonly number[]): Strip {
  const found = subtractionPeriod(set);
  if (!found?.proved) throw new Error(`No period is proved for ${String(set)}`);
  const values: Values = subtractionValues(set, found.from + found.period);
  return { ...found, width: set.at(-1) ?? 0, at: (heap) => periodicValue(values, found, heap) };
}

/** Whether a heap has the value of the heap `shift` below it. */
export function agrees({ at }: Strip, heap: number, shift: number): boolean {
  return heap >= shift && at(heap) === at(heap - shift);
}

/** In how many places the window that begins at `start` equals the one `shift` earlier. */
export function agreements(strip: Strip, start: number, shift: number): number {
  let count = 0;
  for (let heap = start; heap < start + strip.width; heap++) {
    if (agrees(strip, heap, shift)) count++;
  }
  return count;
}

/** How far back the most similar earlier window lies. The first window has none. */
export function closestShift(strip: Strip, start: number): number | undefined {
  let best: number | undefined;
  for (let shift = 1, most = -1; shift <= start; shift++) {
    const count = agreements(strip, start, shift);
    if (count > most) [best, most] = [shift, count];
  }
  return best;
}

/** A heap of any size as `from + laps × period + remainder`, and the first heap in that place. */
export function wind(
  { from, period }: Period,
  heap: bigint,
): { laps: bigint; remainder: number; twin: number } {
  if (heap < from) return { laps: 0n, remainder: 0, twin: Number(heap) };
  const past = heap - BigInt(from);
  const remainder = Number(past % BigInt(period));
  return { laps: past / BigInt(period), remainder, twin: from + remainder };
}
