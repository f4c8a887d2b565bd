import { LONGEST_QUERY, openingQuery, writeParams } from "@/state/query-string";
import { $state } from "@/state/state";
import { searchFor } from "./links";

/** Rewriting the address is slow, and rationed by browsers, so it waits for a pause in the action. */
const PAUSE_MS = 200;

/** Keeps the address bar in step with the page, so that a reload or a bookmark loses nothing. */
export function keepAddress(): void {
  const write = (): void => {
    const search = writeParams($state.get());
    if (search === openingQuery()) return;
    const fits = search.length <= LONGEST_QUERY;
    const shown = fits ? search : searchFor(new Map());
    history.replaceState(fits ? null : search, "", `${location.pathname}${shown}${location.hash}`);
  };
  let waiting: ReturnType<typeof setTimeout> | undefined;
  const writeLater = (): void => {
    clearTimeout(waiting);
    waiting = setTimeout(() => {
      waiting = undefined;
      write();
    }, PAUSE_MS);
  };
  $state.listen(writeLater);
  // A press is the start of more action.
  addEventListener("pointerdown", () => waiting !== undefined && writeLater());
  // Going back to an earlier section must not bring back that moment's numbers.
  addEventListener("popstate", write);
}
