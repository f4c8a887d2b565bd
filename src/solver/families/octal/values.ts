import { cache, requireCells } from "../../cache";
import { LIMITS } from "../../limits";
import {
  type Period,
  type ReachingValues,
  guySmithBound,
  periodIn,
  valuesReaching,
} from "../../period";
import type { Progress } from "../../ruleset";
import { largestTake } from "./code";
import { OctalSequence } from "./sequence";

interface Study {
  readonly sequence: OctalSequence;
  period?: Period | undefined;
  /** How many values there were when a period was last looked for. */
  looked: number;
}

const FIRST_LOOK = 64;
const LOOK_GROWTH = 1.25;
const studies = cache<Study>(16);

/** Works towards `heap`, and stops early at a proved period or at a limit. */
function studied(code: string, heap: number, progress?: Progress): Study {
  const study = studies(code, () => ({ sequence: new OctalSequence(code), looked: 0 }));
  const goal = Math.min(heap + 1, LIMITS.periodHeaps);
  while (!study.period?.proved && study.looked < goal) {
    const wanted = Math.max(FIRST_LOOK, Math.ceil(study.looked * LOOK_GROWTH));
    const count = Math.min(wanted, LIMITS.periodHeaps);
    study.sequence.extend(
      count - 1,
      progress && ((done) => progress(Math.min(1, (done * count) / goal))),
    );
    const { values } = study.sequence;
    if (values.length === study.looked) break;
    study.looked = values.length;
    study.period = periodIn(values, guySmithBound(largestTake(code)));
  }
  return study;
}

/** The game's period if one is proved, or at least seen, within the limits. */
export function octalPeriod(code: string, progress?: Progress): Period | undefined {
  return studied(code, Infinity, progress).period;
}

/** Grundy values that reach `heap`. */
export function octalHeaps(code: string, heap: number, progress?: Progress): ReachingValues {
  const { sequence, period } = studied(code, heap, progress);
  return valuesReaching(heap, { values: sequence.values, period });
}

/** The Grundy values of heaps 0 to `to`. */
export function octalValues(code: string, to: number, progress?: Progress): Uint32Array {
  requireCells(to + 1);
  const values = octalHeaps(code, to, progress);
  const table = new Uint32Array(to + 1);
  for (let heap = 0; heap <= to; heap++) table[heap] = values.of(heap);
  progress?.(1);
  return table;
}
