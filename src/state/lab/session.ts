/** What one tab remembers across a reload. Its storage has a quota apart from the device's. */
import * as v from "valibot";
import { cellSchema } from "./cells";
import type { Draft } from "./editing";
import type { NotebookEntry } from "./storage";

const TAB_KEY = "last-stick:lab-tab";
const MATCH_PREFIX = "last-stick:lab-match:";

export interface Tab {
  /** What the address asked for at the time. */
  readonly request: string;
  readonly id: string;
  readonly draft: Draft;
  readonly unsaved: readonly NotebookEntry[];
}

const cell = v.union([cellSchema, v.object({ kind: v.literal("unreadable"), at: v.string() })]);
const tabSchema = v.object({
  request: v.string(),
  id: v.string(),
  draft: v.object({ title: v.string(), slots: v.array(v.object({ key: v.number(), cell })) }),
  unsaved: v.array(
    v.object({
      id: v.string(),
      changed: v.number(),
      notebook: v.object({ title: v.string(), cells: v.array(cell) }),
    }),
  ),
});
const matchSchema = v.record(v.string(), v.string());

function read<T>(key: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  try {
    return v.parse(schema, JSON.parse(sessionStorage.getItem(key) ?? ""));
  } catch {
    return undefined;
  }
}

function write(key: string, value: object): void {
  try {
    // If the new value does not fit, the old one must not come back in its place.
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The Lab never says that anything is saved here, and warns of work that the device refused.
  }
}

export function readTab(): Tab | undefined {
  return read(TAB_KEY, tabSchema);
}

export function writeTab(tab: Tab): void {
  write(TAB_KEY, tab);
}

/** The fields of a match, such as its moves, by name. */
export function readMatch(name: string): Record<string, string> | undefined {
  return read(MATCH_PREFIX + name, matchSchema);
}

export function writeMatch(name: string, fields: Record<string, string>): void {
  write(MATCH_PREFIX + name, fields);
}

export function clearMatches(): void {
  try {
    for (const key of Object.keys(sessionStorage)) {
      if (key.startsWith(MATCH_PREFIX)) sessionStorage.removeItem(key);
    }
  } catch {
    // Storage that is blocked holds no match.
  }
}
