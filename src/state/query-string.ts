/** The version of the link format. A link without `v` is of version 1. */
export const LINK_VERSION = 1;

/** Web servers refuse addresses not much longer than this. */
export const LONGEST_QUERY = 7_000;

export type Params = ReadonlyMap<string, string>;

export function readParams(search: string): Params {
  return new Map(new URLSearchParams(search));
}

/** With its `?`, or empty. Commas stay as they are, so that a position can be read in the link. */
export function writeParams(params: Params): string {
  const text = new URLSearchParams([...params]).toString().replaceAll("%2C", ",");
  return text === "" ? "" : `?${text}`;
}

export function isDiscovering(): boolean {
  return document.documentElement.dataset.spoilers === "off";
}

/** A query string for this state, with its version, and with Discover mode if that is on. */
export function searchFor(state: Params, discover = isDiscovering()): string {
  const params = new Map(state);
  if (params.size > 0) params.set("v", String(LINK_VERSION));
  if (discover) params.set("spoilers", "off");
  return writeParams(params);
}

/** The query that this page was opened with. One too long for the address waits in the history. */
export function openingQuery(): string {
  if (typeof location === "undefined") return "";
  const kept: unknown = typeof history === "undefined" ? undefined : history.state;
  return typeof kept === "string" ? kept : location.search;
}
