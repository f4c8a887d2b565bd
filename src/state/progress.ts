import { atom } from "nanostores";

const KEY = "last-stick:progress";
const VERSION = 1;

/** What the device remembers. docs/formats.md gives its stored form. */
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

export const $progress = atom<Progress>(salvage(load()));

/** False while this page holds progress that storage would not take. */
let allSaved = true;

/** Adds to the progress, keeping what another tab has saved, or erased, meanwhile. */
export function remember(news: Partial<Progress>): void {
  const saved = load();
  const [theirs, ours] = [salvage(saved), allSaved ? NONE : $progress.get()];
  const progress: Progress = {
    read: [...new Set([...ours.read, ...theirs.read, ...(news.read ?? [])])],
    solved: [...new Set([...ours.solved, ...theirs.solved, ...(news.solved ?? [])])],
    bets: { ...ours.bets, ...theirs.bets, ...news.bets },
  };
  $progress.set(progress);
  allSaved = false;
  // A record from a later release is not ours to overwrite.
  if (typeof saved.version === "number" && saved.version > VERSION) return;
  try {
    window.localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...progress }));
    allSaved = true;
  } catch {
    // Blocked or full: the progress then lasts as long as the page.
  }
}

export function eraseProgress(): void {
  $progress.set(NONE);
  try {
    window.localStorage.removeItem(KEY);
  } catch {
    // Blocked: nothing was stored.
  }
}
