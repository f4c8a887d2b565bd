import { sieve } from "@/solver/dense/sieve";
import { windowsOf } from "@/solver/families/ring/windows";
import type { Progress } from "@/solver/ruleset";

export const jobs = {
  /** The cells of a box's P-positions. The box itself stays here, as posting it would copy it. */
  losses({ corner, k }: { corner: readonly number[]; k: number }, progress: Progress): Uint32Array {
    const groups = windowsOf(corner.length, k);
    return sieve(corner, { groups: () => groups }, "normal", progress).losses;
  },
};
