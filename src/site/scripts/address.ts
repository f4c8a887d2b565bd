import { afterPaint, skipPaint } from "@/state/after-paint";
import { LONGEST_QUERY, openingQuery, searchFor, writeParams } from "@/state/query-string";
import { replaceAddress } from "@/state/replace-address";
import { $state } from "@/state/state";

/** The least time between rewrites. They are slow, and Safari allows only 100 in 30 seconds. */
const PAUSE_MS = 350;

/** The query that the address should show, and one too long for it, which the history keeps. */
function queries(): { shown: string; kept: string | null } {
  const search = writeParams($state.get());
  return search.length <= LONGEST_QUERY
    ? { shown: search, kept: null }
    : { shown: searchFor(new Map()), kept: search };
}

/**
 * A reload has chosen its address before the page hears of it. So a page that goes with its address
 * out of date leaves this note for before-paint.js. Without `stale`, the note is withdrawn.
 */
function noteLastChange(stale?: string): void {
  const key = `last-stick:address:${location.pathname}`;
  try {
    if (stale === undefined) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify({ stale, ...queries() }));
  } catch {
    // Blocked or full: the address is all there is.
  }
}

/** Keeps the address bar in step with the page, so that a reload or a bookmark loses nothing. */
export function keepAddress(): void {
  let behind = false;
  let pause: ReturnType<typeof setTimeout> | undefined;

  const startPause = (): void => {
    clearTimeout(pause);
    pause = setTimeout(() => {
      pause = undefined;
      if (behind) write();
    }, PAUSE_MS);
  };
  const write = (): void => {
    const { shown, kept } = queries();
    startPause();
    behind =
      (kept ?? shown) !== openingQuery() &&
      !replaceAddress(kept, `${location.pathname}${shown}${location.hash}`);
    noteLastChange();
  };
  const catchUp = (): void => {
    const stale = location.search;
    const wasBehind = behind;
    const before = $state.get();
    skipPaint();
    if (!wasBehind && $state.get() === before) return;
    write();
    noteLastChange(stale);
  };

  // A change on its own is written at once, and a run of them when it ends.
  $state.listen(() => {
    behind = true;
    if (pause === undefined) afterPaint(() => behind && write());
    startPause();
  });
  // A press is the start of more action.
  addEventListener("pointerdown", () => behind && startPause());
  addEventListener("click", ({ target }) => (target as Element).closest("a") && catchUp(), true);
  addEventListener("pagehide", catchUp);
  document.addEventListener("visibilitychange", () => document.hidden && catchUp());
  addEventListener("pageshow", ({ persisted }) => persisted && write());
  // Going back to an earlier section must not bring back that moment's numbers.
  addEventListener("popstate", write);
}
