import { useSyncExternalStore } from "react";

const never = (): (() => void) => () => undefined;

/** False in the static HTML and while it hydrates; true once controls work. */
export function useLive(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
