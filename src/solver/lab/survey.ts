import { type Bound, type Period, guySmithBound, periodIn, windowBound } from "../period";
import type { Progress } from "../ruleset";
import { requireReach } from "./reach";
import { type ParsedGame, heapNames } from "./subject";
import { valuerOf } from "./valuer";
import { type Quantity, heapsIn } from "./worth";

/** The worth of every position with heaps from 0 to `to`, in the order of `cellOf`. */
export interface Survey {
  readonly worths: readonly number[];
  /** Of one heap only. */
  readonly period?: Period | undefined;
}

/** A proof may need more heaps than the picture shows. */
const PROOF_HEAPS = 2_000;

function line(parsed: ParsedGame, quantity: Quantity): number[] {
  const worthOf = valuerOf(parsed, quantity, PROOF_HEAPS);
  return Array.from({ length: PROOF_HEAPS + 1 }, (_, heap) => worthOf([heap]));
}

/** The theorem that can prove this game's period, if the book has one. */
function boundOf(parsed: ParsedGame, quantity: Quantity): Bound | undefined {
  const takes = parsed.rules.boundedTakes?.(parsed.position);
  if (takes === undefined) return undefined;
  if (!takes.splits) return windowBound(takes.largest);
  if (parsed.play === "misere") return undefined;
  const bound = guySmithBound(takes.largest);
  if (quantity === "grundy") return bound;
  // Outcomes repeat with the values, so a shorter period need only last through one of theirs.
  const values = periodIn(line(parsed, "grundy"), bound);
  if (!values?.proved) return undefined;
  return (period, from) => Math.max(from, values.from) + values.period + period;
}

function periodOf(
  parsed: ParsedGame,
  quantity: Quantity,
  shown: readonly number[],
): Period | undefined {
  const bound = boundOf(parsed, quantity);
  const longer = bound && periodIn(line(parsed, quantity), bound);
  return longer?.proved ? longer : periodIn(shown);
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
  return { worths, period: heapCount === 1 ? periodOf(parsed, quantity, worths) : undefined };
}
