import { provedPeriod } from "../heap-period";
import { type Period, periodIn, periodicValue } from "../period";
import { Refusal, attempt } from "../refusal";
import type { Progress } from "../ruleset";
import { reachOf, requireReach } from "./reach";
import { type ParsedGame, heapNames } from "./subject";
import { valuerOf } from "./valuer";
import { type Quantity, heapsIn } from "./worth";

/** The worth of every position with heaps from 0 to `to`, in the order of `cellOf`. */
export interface Survey {
  readonly worths: readonly number[];
  /** Of one heap only. */
  readonly period?: Period | undefined;
  /** The first heap past the picture at which a period that is only seen fails. */
  readonly failsAt?: number | undefined;
}

/** A period that is only seen is tried this many times as far as the picture goes. */
const FURTHER = 5;

function firstFailure(
  parsed: ParsedGame,
  quantity: Quantity,
  worths: readonly number[],
  period: Period,
): number | undefined {
  const to = Math.min(FURTHER * worths.length, reachOf(parsed, "guess").most);
  const worthOf = valuerOf(parsed, quantity, to);
  for (let heap = worths.length; heap <= to; heap++) {
    if (worthOf([heap]) !== periodicValue(worths, period, heap)) return heap;
  }
  return undefined;
}

export function survey(
  parsed: ParsedGame,
  quantity: Quantity,
  to: number,
  progress?: Progress,
): Survey {
  const heapCount = heapNames(parsed).length;
  requireReach(parsed, "picture", to);
  const worthOf = valuerOf(parsed, quantity, to, progress);
  const cells = (to + 1) ** heapCount;
  const worths = Array.from({ length: cells }, (_, cell) => {
    progress?.(cell / cells);
    return worthOf(heapsIn(cell, to, heapCount));
  });
  if (heapCount > 1) return { worths };
  const period = provedPeriod(parsed, quantity, progress) ?? periodIn(worths);
  if (period === undefined || period.proved) return { worths, period };
  const failsAt = attempt(() => firstFailure(parsed, quantity, worths, period));
  return { worths, period, failsAt: failsAt instanceof Refusal ? undefined : failsAt };
}
