import { requireCells } from "../../cache";
import { countField, inNumbers } from "../../input/fields";
import type { Progress } from "../../ruleset";
import { coldByHalving, grundyByHalving } from "./halving";
import { coldByLoop, grundyByLoop } from "./loop";
import type { SubtractionSet } from "./set";
import { coldBySieve, grundyBySieve } from "./sieve";

type Evaluation<T> = (set: SubtractionSet, to: number, progress?: Progress) => T;

export interface Method {
  /** 1 for each cold heap from 0 to `to`, and 0 for each hot one. */
  readonly cold: Evaluation<Uint8Array>;
  readonly grundy: Evaluation<Uint16Array>;
}

function withinLimits<T>(evaluate: Evaluation<T>): Evaluation<T> {
  return (set, to, progress) => {
    requireCells(countField(inNumbers, 0).read(to) + 1);
    return evaluate(set, to, progress);
  };
}

/** Three ways to the same tables, for a race. */
export const METHODS: Readonly<Record<"loop" | "sieve" | "halving", Method>> = {
  loop: { cold: withinLimits(coldByLoop), grundy: withinLimits(grundyByLoop) },
  sieve: { cold: withinLimits(coldBySieve), grundy: withinLimits(grundyBySieve) },
  halving: { cold: withinLimits(coldByHalving), grundy: withinLimits(grundyByHalving) },
};
