import { atom } from "nanostores";

/** The predictions answered and figures solved on this visit. Answers in the prose wait for these. */
export const $passed = atom<ReadonlySet<string>>(new Set());

export function pass(id: string): void {
  if (!$passed.get().has(id)) $passed.set(new Set($passed.get()).add(id));
}
