import { useEffect } from "react";
import { $state, reject } from "@/state/state";
import { Refusal } from "@/solver/refusal";

/**
 * Fields that are each fine may still not go together. If `checked` is a refusal, this drops the
 * value that it blames, or else the first of `names` that the reader has set.
 */
export function useDropConflict(checked: unknown, names: readonly string[], prefix = ""): void {
  useEffect(() => {
    if (!(checked instanceof Refusal)) return;
    const suspects = [checked.field ?? "", ...names].map((name) => prefix + name);
    const culprit = suspects.find((key) => $state.get().has(key));
    if (culprit !== undefined) reject(culprit, checked);
  });
}
