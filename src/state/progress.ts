import { atom } from "nanostores";

const KEY = "last-stick:progress";
const VERSION = 1;

/** What the device remembers. docs/links.md gives its stored form. */
export interface Progress {
  /** Slugs of the lessons read to the end. */
  readonly read: readonly string[];
  /** Exercises solved, as `<slug>#<id>`. */
  readonly solved: readonly string[];
  /** The reader's choice in each bet, by its id. */
  readonly bets: Readonly<Record<string, string>>;
}

const NONE: Progress = { read: [], solved: [], bets: {} };

function record(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value !== null ? { ...value } : {};
}

function words(value: unknown): string[] {
  return Array.isArray(value) ? value.filter((item) => typeof item === "string") : [];
}

/** Storage may be blocked or hold anything at all; either counts as holding nothing. */
function load(): Record<string, unknown> {
  try {
    return record(JSON.parse(window.localStorage.getItem(KEY) ?? "{}"));
  } catch {
    return {};
  }
}

/** Whatever is sound in a stored record. */
function salvage({ version, read, solved, bets }: Record<string, unknown>): Progress {
  if (version !== VERSION) return NONE;
  const choices = Object.entries(record(bets)).filter(
    (entry): entry is [string, string] => typeof entry[1] === "string",
  );
  return { read: words(read), solved: words(solved), bets: Object.fromEntries(choices) };
}

/** What storage holds now. Another page may have changed it since this one opened. */
export function storedProgress(): Progress {
  return salvage(load());
}

export const $progress = atom<Progress>(storedProgress());

/** What storage would not take. It lasts as long as the page. */
let unsaved = NONE;
/** What this page has erased, until it is restored. */
let erased = NONE;

/** Everything in any of them. Of two choices in one bet, the later stands. */
function merged(...parts: Partial<Progress>[]): Progress {
  return {
    read: [...new Set(parts.flatMap(({ read = [] }) => read))],
    solved: [...new Set(parts.flatMap(({ solved = [] }) => solved))],
    bets: Object.fromEntries(parts.flatMap(({ bets = {} }) => Object.entries(bets))),
  };
}

function isEmpty({ read, solved, bets }: Progress): boolean {
  return read.length + solved.length + Object.keys(bets).length === 0;
}

/** False if storage is blocked or full, or holds a later release's record, which is not ours to touch. */
function store(progress: Progress): boolean {
  const { version } = load();
  if (typeof version === "number" && version > VERSION) return false;
  try {
    if (isEmpty(progress)) window.localStorage.removeItem(KEY);
    else window.localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...progress }));
    return true;
  } catch {
    return false;
  }
}

/** Takes in what other pages have saved, or erased. */
export function refreshProgress(): void {
  $progress.set(merged(storedProgress(), unsaved));
}

/** Adds to the progress, keeping what another tab has saved, or erased, meanwhile. */
export function remember(news: Partial<Progress>): void {
  unsaved = merged(unsaved, news);
  if (store(merged(storedProgress(), unsaved))) unsaved = NONE;
  refreshProgress();
}

/** False if something is still stored. */
export function eraseProgress(): boolean {
  const held = merged(storedProgress(), unsaved);
  const gone = store(NONE) || Object.keys(load()).length === 0;
  if (gone) [erased, unsaved] = [merged(erased, held), NONE];
  refreshProgress();
  return gone;
}

export function canRestoreProgress(): boolean {
  return !isEmpty(erased);
}

/** Brings back what was erased, beside all that has been done since. False if storage refuses it. */
export function restoreProgress(): boolean {
  const restored = store(merged(erased, storedProgress(), unsaved));
  if (restored) erased = unsaved = NONE;
  refreshProgress();
  return restored;
}
