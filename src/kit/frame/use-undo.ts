import { useSyncExternalStore } from "react";
import { $state } from "@/state/state";
import { $discards, discardOf, restore, unrecorded } from "@/state/undo";
import { useScope } from "./scope";

export interface Undo {
  readonly possible: boolean;
  readonly run: () => void;
}

function subscribe(listener: () => void): () => void {
  const stops = [$state.listen(listener), $discards.listen(listener)];
  return () => stops.forEach((stop) => stop());
}

/**
 * A frame's one Undo. It takes back the figure's `own` steps, and then brings back the work that
 * was thrown away before them. New work that has no Undo of its own is never given up for old.
 */
export function useUndo(own: Undo | undefined, begun: boolean | undefined): Undo | undefined {
  const { id } = useScope();
  const discard = useSyncExternalStore(
    subscribe,
    () => discardOf(id),
    () => "none",
  );
  if (discard === "untouched" || (discard === "touched" && !(begun ?? own?.possible ?? true))) {
    return { possible: true, run: () => restore(id) };
  }
  return own && { possible: own.possible, run: () => unrecorded(own.run) };
}
