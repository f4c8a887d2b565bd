import { useSyncExternalStore } from "react";
import { $passed } from "@/state/passed";

const subscribe = (listener: () => void): (() => void) => $passed.listen(listener);

/** Whether a prediction or a figure has been answered or skipped on this visit. */
export function usePassed(id: string): boolean {
  return useSyncExternalStore(
    subscribe,
    () => $passed.get().has(id),
    () => false,
  );
}
