/** What the build, the service worker and the page that saves the book must agree on. */

/** An address relative to the site's root, and the SHA-256 of what it holds, in base 64. */
export type SavedFile = readonly [address: string, digest: string];

/** What the worker tells the page while it saves. */
export type Report = { readonly done: number } | { readonly full: true };

/**
 * What the page asks of a worker. It answers "take over" with whether it will, and the others with
 * "whole" if it then has all its files.
 */
export type Question = "take over" | "check" | "refill";

/** Saved copies find their next release at this address, so it may never change. */
export function workerOf(edition: string): string {
  return `offline-${edition}.js`;
}

/** Names the cache, and the channel for reports. Two books on one host each have their own. */
export function storeOf(scope: string): string {
  return `last-stick:${scope}`;
}
