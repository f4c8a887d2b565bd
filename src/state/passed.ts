import { atom } from "nanostores";

type Ids = ReadonlySet<string>;

/** The predictions and figures whose answers may show: met on this visit, met before, or skipped. */
export const $passed = atom<Ids>(new Set());

/** Those that the reader has finished an attempt at on this visit, right or wrong. */
export const $tried = atom<Ids>(new Set());

function add(ids: typeof $passed, id: string): void {
  if (!ids.get().has(id)) ids.set(new Set(ids.get()).add(id));
}

export function skip(id: string): void {
  add($passed, id);
}

export function noteAttempt(id: string): void {
  add($tried, id);
}

export function pass(id: string): void {
  skip(id);
  noteAttempt(id);
}
