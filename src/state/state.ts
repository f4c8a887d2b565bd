/**
 * Everything a reader has changed on this page, in the text form that the URL carries.
 * An input is stored under its name, a figure's own field under `<figure-id>.<field>`, and a
 * value at its default is absent.
 */
import { atom } from "nanostores";
import type { Field } from "@/solver/input/fields";
import { Refusal, attempt } from "@/solver/refusal";
import { type Params, openingQuery, readParams } from "./query-string";

/**
 * What a value is to a figure. A change of `input` or `setup` starts the figure afresh, by
 * dropping its `play` values. A `setting` disturbs nothing, and nothing disturbs it.
 */
export type Role = "input" | "setup" | "play" | "setting";

/** A value that a figure on the page is using. */
export interface Use {
  readonly figure: string;
  readonly key: string;
  readonly role: Role;
  /** The value in force, even when it is the default. */
  readonly text: string;
}

export type Changes = Readonly<Record<string, string | undefined>>;

const opening = new Map(readParams(openingQuery()));
const unclaimed = new Set(opening.keys());
const uses = new Set<Use>();

export const $state = atom<Params>(new Map(opening));

/** The values in the opening link that could not be used, by key. */
export const $rejected = atom<ReadonlyMap<string, Refusal>>(new Map());

/** The figures whose games the reader's last change put an end to, and the page before it. */
export const $interrupted = atom({ figures: [] as readonly string[], before: $state.get() });

/** A link that was typed from the board may have `p` for `P`. */
function claim(key: string): void {
  if (unclaimed.delete(key) || opening.has(key)) return;
  const typed = [...unclaimed].find((other) => other.toLowerCase() === key.toLowerCase());
  if (typed === undefined) return;
  unclaimed.delete(typed);
  opening.set(key, opening.get(typed) ?? "");
  $state.set(new Map([...$state.get()].map(([name, text]) => [name === typed ? key : name, text])));
}

/** Notes that a figure uses a value, until the returned function is called. */
export function declare(use: Use): () => void {
  claim(use.key);
  uses.add(use);
  return () => uses.delete(use);
}

export function usesOf(figure: string): Use[] {
  return [...uses].filter((use) => use.figure === figure);
}

/** A figure's own keys in `params`, and those of all the values that it uses. */
export function keysOf(figure: string, params: Params = $state.get()): string[] {
  const own = [...params.keys()].filter((key) => key.startsWith(`${figure}.`));
  return [...own, ...usesOf(figure).map(({ key }) => key)];
}

/** What a link to a figure carries. */
export function figureState(id: string): (readonly [key: string, text: string])[] {
  const own = [...$state.get()].filter(([key]) => key.startsWith(`${id}.`));
  const inUse = usesOf(id)
    // An unplayed game has nothing to say; numbers and positions are spelt out even at their defaults.
    .filter(({ role, key }) => role !== "play" || $state.get().has(key))
    .map(({ key, text }) => [key, text] as const);
  return [...own, ...inUse];
}

function playKeys(figure: string): string[] {
  return usesOf(figure).flatMap(({ key, role }) => (role === "play" ? [key] : []));
}

/** The figures with a game in progress that began from any of `keys`. */
export function gamesFrom(keys: readonly string[]): string[] {
  const figures = [...uses]
    .filter(({ key, role }) => (role === "input" || role === "setup") && keys.includes(key))
    .map(({ figure }) => figure);
  return [...new Set(figures)].filter((id) => playKeys(id).some((key) => $state.get().has(key)));
}

/** Returns the figures whose games it has put an end to. */
function write(changes: Changes): string[] {
  const before = $state.get();
  const changed = Object.keys(changes).filter((key) => before.get(key) !== changes[key]);
  if (changed.length === 0) return [];

  const after = new Map(before);
  const ended = gamesFrom(changed);
  for (const key of ended.flatMap(playKeys)) after.delete(key);
  for (const [key, text] of Object.entries(changes)) {
    if (text === undefined) after.delete(key);
    else after.set(key, text);
  }
  $state.set(after);
  return ended;
}

/** Sets or removes values in one step, with the games that they put an end to. */
export function change(changes: Changes): void {
  const before = $state.get();
  const figures = write(changes);
  if (figures.length > 0) $interrupted.set({ figures, before });
}

/** Drops a figure's `play` values. */
export function restart(figure: string): void {
  write(Object.fromEntries(playKeys(figure).map((key) => [key, undefined])));
}

/** The text to store for a value: none when it is the default. */
export function stored<T>(field: Field<T>, value: T, initial: T): string | undefined {
  const text = field.write(value);
  return text === field.write(initial) ? undefined : text;
}

/** The value that stored text stands for, or the reason that it stands for none. */
export function parse<T>(field: Field<T>, text: string | undefined, initial: T): T | Refusal {
  return text === undefined ? initial : attempt(() => field.read(text));
}

/** Drops a value that cannot be used. If it came in the link, the page says so. */
export function reject(key: string, refusal: Refusal): void {
  if (cameInLink(key)) {
    $rejected.set(new Map($rejected.get()).set(key, refusal));
  }
  write({ [key]: undefined });
}

/** Whether the page was opened with the value that `key` now has. */
export function cameInLink(key: string): boolean {
  return opening.has(key) && $state.get().get(key) === opening.get(key);
}

/** The value in force under `key`, for code outside a figure. */
export function current<T>(key: string, field: Field<T>, initial: T): T {
  const value = parse(field, $state.get().get(key), initial);
  return value instanceof Refusal ? initial : value;
}
