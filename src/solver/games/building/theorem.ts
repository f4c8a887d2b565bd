/** Building Nim (Duchêne, Dufour, Heubach and Larsson, 2015), in normal play. */
import { bitLength, xor } from "../../binary";
import type { Outcome } from "../../ruleset";

/** How many times adding 1 to `heap` carries: the number of ones that it ends in. */
export function carriesOf(heap: number): number {
  return bitLength(xor(heap, heap + 1)) - 1;
}

function isAllOnes(n: number): boolean {
  return carriesOf(n) === bitLength(n);
}

/** Three stacks with nim-sum 0 and this total are none above `half`, and not all above `spare`. */
export function threeStackBounds(total: number): { half: number; spare: number } {
  const half = Math.floor(total / 2);
  return { half, spare: half - Math.floor(2 ** (bitLength(half) - 1)) };
}

export type Family = "single" | "mirror" | "three" | "five" | "many";

export function familyOf(stacks: number): Family {
  if (stacks % 2 === 0) return "mirror";
  return (["single", "three", "five"] as const)[(stacks - 1) / 2] ?? "many";
}

/** Who wins from empty stacks. For `five` and `many` it is only checked, so no answer rests on it. */
export function openingOutcome(tokens: number, stacks: number): Outcome {
  const secondWins = {
    single: tokens === 0,
    mirror: true,
    three: isAllOnes(tokens / 2),
    five: tokens <= stacks + 3,
    many: tokens <= stacks + 3,
  }[familyOf(stacks)];
  return tokens % 2 === 1 || secondWins ? "P" : "N";
}
