/** Progress, practice and games as one file or link. docs/links.md gives its form. */
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { type DistantGame, distantGames, readDistantGames } from "./friend/games";
import { mergeDistantGames } from "./friend/merge";
import { type KeptGame, keptGames, mergeGames, readGames, storeGames } from "./games";
import { inOrder } from "./in-order";
import { fromLinkCode, toLinkCode } from "./link-code";
import {
  $practice,
  type Attempt,
  addAttempts,
  mergeAttempts,
  readAttempts,
  refreshPractice,
  storedAttempts,
  writeAttempt,
} from "./practice";
import {
  $progress,
  type Progress,
  readProgress,
  refreshProgress,
  remember,
  storedProgress,
} from "./progress";

const FORMAT = "last-stick-progress";
const VERSION = 1;
const PREFIX = "#progress=";

/** More than a browser's storage holds. */
export const MOST_BYTES = 5_000_000;

export interface Backup {
  readonly progress: Progress;
  readonly practice: readonly Attempt[];
  readonly games: readonly KeptGame[];
  readonly friends: readonly DistantGame[];
}

export type BackupFault = "foreign" | "damaged" | "later" | "tooLarge";

/** Where two records hold different choices, that of the one with more tasks tried stands. */
function mergeProgress(a: Progress, b: Progress): Progress {
  const union = (name: "read" | "solved" | "settled" | "tried"): string[] =>
    [...new Set([...a[name], ...b[name]])].sort();
  const lead = new Set(a.tried).size - new Set(b.tried).size;
  const choose = <T extends string>(x: T | undefined, y: T | undefined): T | undefined =>
    x === undefined || y === undefined ? (x ?? y) : (lead || inOrder(x, y)) > 0 ? x : y;
  const choices = (name: "bets" | "guesses"): Record<string, string> => {
    const [x, y] = [new Map(Object.entries(a[name])), new Map(Object.entries(b[name]))];
    const ids = [...x.keys(), ...y.keys()].sort();
    return Object.fromEntries(ids.map((id) => [id, choose(x.get(id), y.get(id)) ?? ""]));
  };
  return {
    read: union("read"),
    solved: union("solved"),
    bets: choices("bets"),
    settled: union("settled"),
    tried: union("tried"),
    guesses: choices("guesses"),
    lesson: choose(a.lesson, b.lesson),
    reading: choose(a.reading, b.reading),
  };
}

/** Everything in either. Neither their order nor merging again makes any difference. */
export function mergeBackups(a: Backup, b: Backup): Backup {
  const latestFirst = (x: KeptGame, y: KeptGame): number =>
    y.date - x.date || inOrder(JSON.stringify(x), JSON.stringify(y));
  return {
    progress: mergeProgress(a.progress, b.progress),
    practice: mergeAttempts(a.practice, b.practice),
    games: mergeGames([...a.games, ...b.games].sort(latestFirst), []).sort(latestFirst),
    friends: mergeDistantGames(a.friends, b.friends),
  };
}

export function writeBackup({ progress, practice, games, friends }: Backup): string {
  const parts = {
    progress: { version: 2, ...progress },
    practice: practice.map(writeAttempt),
    games,
    friends,
  };
  return JSON.stringify({ format: FORMAT, version: VERSION, ...parts });
}

export function readBackup(json: string): Backup | BackupFault {
  if (json.length > MOST_BYTES) return "tooLarge";
  let data: Record<string, unknown>;
  try {
    data = { ...(JSON.parse(json) as object) };
  } catch {
    return json.includes(FORMAT) ? "damaged" : "foreign";
  }
  if (data.format !== FORMAT) return "foreign";
  if (data.version !== VERSION) return Number(data.version) > VERSION ? "later" : "damaged";
  return {
    progress: readProgress({ ...(data.progress as object) }),
    practice: readAttempts(data.practice),
    games: readGames(data.games),
    friends: readDistantGames(data.friends),
  };
}

export async function readBackupFile(file: Blob): Promise<Backup | BackupFault> {
  if (file.size > MOST_BYTES) return "tooLarge";
  return readBackup(legacyHookDecode(await file.arrayBuffer()));
}

/** It rides in the fragment, which no server sees. */
export function backupFragment(backup: Backup): string {
  return PREFIX + toLinkCode(writeBackup(backup));
}

/** Nothing if the fragment is of another kind. */
export function backupInFragment(fragment: string): Backup | BackupFault | undefined {
  if (!fragment.startsWith(PREFIX)) return undefined;
  const backup = readBackup(fromLinkCode(fragment.slice(PREFIX.length)));
  return backup === "foreign" ? "damaged" : backup;
}

/** All that this device has, with what its storage would not take. */
export function deviceBackup(): Backup {
  refreshProgress();
  refreshPractice();
  return {
    progress: $progress.get(),
    practice: $practice.get().attempts,
    games: keptGames(),
    friends: distantGames.read(),
  };
}

/** Adds a backup to this device. False unless storage now holds all of it. */
export function restoreBackup(backup: Backup): boolean {
  const merged = mergeBackups(deviceBackup(), backup);
  remember(merged.progress);
  const gamesKept = storeGames(merged.games);
  const friendsKept = distantGames.write(merged.friends);
  addAttempts(merged.practice);
  const stored = { ...merged, progress: storedProgress(), practice: storedAttempts() };
  const holds = (wanted: Backup): string => writeBackup(mergeBackups(stored, wanted));
  return gamesKept && friendsKept && holds(merged) === holds(stored);
}
