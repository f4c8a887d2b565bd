import { atom } from "nanostores";
import { useSyncExternalStore } from "react";
import { $state, change, usesOf } from "@/state/state";
import { type Scope, useScope } from "./scope";

const $resets = atom<Readonly<Record<string, number>>>({});
const subscribe = (listener: () => void): (() => void) => $resets.listen(listener);

/** Restores a figure's own state and the inputs that it reads. */
export function resetFigure({ id }: Pick<Scope, "id">): void {
  const own = [...$state.get().keys()].filter((key) => key.startsWith(`${id}.`));
  const keys = [...own, ...usesOf(id).map(({ key }) => key)];
  change(Object.fromEntries(keys.map((key) => [key, undefined])));
  $resets.set({ ...$resets.get(), [id]: ($resets.get()[id] ?? 0) + 1 });
}

/** How often this figure has been reset: a key for whatever it holds outside the URL. */
export function useResets(): number {
  const { id } = useScope();
  return useSyncExternalStore(
    subscribe,
    () => $resets.get()[id] ?? 0,
    () => 0,
  );
}
