import type { Progress, Values } from "@/solver/ruleset";
import { METHODS, type Method } from "@/solver/families/subtraction/methods";
import { subtractionValues } from "@/solver/families/subtraction/values";
import { type Picture, pictureOf } from "./picture";

export interface Heat {
  readonly method: keyof typeof METHODS;
  readonly measure: keyof Method;
  readonly to: number;
  /** Makes a second race a new request. */
  readonly press: number;
}

export interface Lap {
  readonly milliseconds: number;
  /** Equal tables have equal checksums. */
  readonly checksum: number;
}

/** Browsers blur their clocks, so short runs are timed in batches of this length. */
const BATCH_MS = 50;
/** Other work on the device can only slow a batch, so the fastest of these is kept. */
const BATCHES = 6;

function timeBatch(run: () => void): number {
  const start = performance.now();
  let runs = 0;
  do {
    run();
    runs++;
  } while (performance.now() - start < BATCH_MS);
  return (performance.now() - start) / runs;
}

export const jobs = {
  /** The widest picture is reduced here, since it alone would hold up the page. */
  table({ to }: { to: number }, progress: Progress): { values: Values; whole: Picture } {
    const values = subtractionValues("squares", to, "grundy", progress);
    return { values, whole: pictureOf(values, 0, to) };
  },

  lap({ method, measure, to }: Heat, progress: Progress): Lap {
    const evaluate = METHODS[method][measure];
    const start = performance.now();
    const table: Iterable<number> = evaluate("squares", to, progress);
    let milliseconds = performance.now() - start;
    if (milliseconds < BATCHES * BATCH_MS) {
      const times = Array.from({ length: BATCHES }, () => timeBatch(() => evaluate("squares", to)));
      milliseconds = Math.min(...times);
    }
    let checksum = 0;
    for (const value of table) checksum = (Math.imul(checksum, 31) + value) | 0;
    return { milliseconds, checksum };
  },
};
