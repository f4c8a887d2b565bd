/**
 * The work that a figure has thrown away, kept so that its Undo can bring it back: by Reset, by
 * Play again, or by a change to what its game began from.
 */
import { atom } from "nanostores";
import type { Params } from "./query-string";
import { $interrupted, $state, type Role, change, keysOf, usesOf } from "./state";

/** The page on either side of one press, however many changes that made. */
interface Step {
  readonly before: Params;
  after: Params;
}

const MOST_STEPS = 50;

/** By figure, oldest first. A number that several figures read gives them all the same step. */
export const $discards = atom<ReadonlyMap<string, readonly Step[]>>(new Map());

let current: Step | undefined;
let recording = true;

function lastOf(figure: string): Step | undefined {
  return $discards.get().get(figure)?.at(-1);
}

function revise(figure: string, revised: (steps: readonly Step[]) => readonly Step[]): void {
  const all = $discards.get();
  $discards.set(new Map(all).set(figure, revised(all.get(figure) ?? [])));
}

function stepFrom(before: Params): Step {
  if (current !== undefined) return current;
  const step = { before, after: before };
  queueMicrotask(() => (current = undefined));
  return (current = step);
}

function record(figure: string, step: Step): void {
  if (!recording || lastOf(figure) === step) return;
  revise(figure, (steps) => [...steps, step].slice(-MOST_STEPS));
}

$state.listen((after, before = after) => {
  stepFrom(before).after = after;
});

$interrupted.listen(({ figures, before }) => {
  for (const figure of figures) record(figure, stepFrom(before));
});

/** Runs `act`, which Undo can take back if it changes any of `keys`. */
export function undoably(figure: string, act: () => void, keys = keysOf(figure)): void {
  const before = $state.get();
  act();
  if (keys.some((key) => before.get(key) !== $state.get().get(key))) {
    record(figure, stepFrom(before));
  }
}

/** Runs `act`, and keeps nothing that it throws away. Otherwise an Undo would undo an Undo. */
export function unrecorded(act: () => void): void {
  const was = recording;
  recording = false;
  try {
    act();
  } finally {
    recording = was;
  }
}

/** For figures that are gone, or are now about another game: their old work would make no sense. */
export function forgetDiscards(prefix: string): void {
  $discards.set(new Map([...$discards.get()].filter(([figure]) => !figure.startsWith(prefix))));
}

function keysWith(figure: string, wanted: (role: Role) => boolean): string[] {
  return usesOf(figure).flatMap(({ key, role }) => (wanted(role) ? [key] : []));
}

/** Whether a figure has work to bring back, and if so whether it has been used since. */
export function discardOf(figure: string): "none" | "untouched" | "touched" {
  const step = lastOf(figure);
  if (step === undefined) return "none";
  const own = keysWith(figure, (role) => role === "setup" || role === "play");
  return own.every((key) => step.after.get(key) === $state.get().get(key))
    ? "untouched"
    : "touched";
}

/** Brings back what a figure last threw away, and what unused figures lost by the same press. */
export function restore(figure: string): void {
  const step = lastOf(figure);
  if (step === undefined) return;
  const { before, after } = step;
  const figures = [...$discards.get().keys()].filter(
    (other) => other === figure || (lastOf(other) === step && discardOf(other) === "untouched"),
  );
  const keys = figures.flatMap((id) => {
    const settings = keysWith(id, (role) => role === "setting");
    return [...keysOf(id), ...keysOf(id, before)].filter(
      (key) => !settings.includes(key) || before.get(key) !== after.get(key),
    );
  });
  const kept = figures.map((id) => [id, $discards.get().get(id)?.slice(0, -1) ?? []] as const);
  // A game begun since in another figure may end here, and is recorded as any other.
  change(Object.fromEntries(keys.map((key) => [key, before.get(key)])));
  $discards.set(new Map([...$discards.get(), ...kept]));
}
