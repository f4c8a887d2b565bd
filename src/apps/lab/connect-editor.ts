import type { LabNotebook } from "@/state/lab/cells";
import type { Editor } from "@/state/lab/editor";
import { isNotebookLink } from "@/state/lab/link";
import { clearMatches, readTab, writeTab } from "@/state/lab/session";
import { Refusal, attempt } from "@/solver/refusal";
import { addressRequest, forgetMatches, resetAddress } from "./address";

function cameByLink(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type !== "reload" && navigation?.type !== "back_forward";
}

/**
 * Opens the notebook that this page is for, and keeps the editor in step with the address, this
 * tab's memory and the other tabs, until the returned function is called.
 */
export function connectEditor(
  editor: Editor,
  notebookInAddress: () => LabNotebook | undefined,
  onBadLink: (refusal: Refusal) => void,
): () => void {
  function followAddress(otherwise?: () => void): void {
    const asked = attempt(notebookInAddress);
    if (asked === undefined || asked instanceof Refusal) otherwise?.();
    else editor.open(asked);
    if (asked instanceof Refusal) onBadLink(asked);
  }

  function remember(): void {
    const { id, editing, unsaved } = editor.$state.get();
    // A change made as the page reloads is too late for the address, so the request is noted first.
    writeTab({ request: addressRequest(), id, draft: editing.draft, unsaved });
    if (id !== "") resetAddress();
  }

  const tab = readTab();
  const returning = !cameByLink() && ["", tab?.request].includes(addressRequest());
  forgetMatches();
  editor.resume(tab?.unsaved ?? [], returning ? tab : undefined);
  if (!returning || tab === undefined) {
    clearMatches();
    followAddress(() => {
      const [latest] = editor.$state.get().notebooks;
      if (latest) editor.open(latest.notebook, latest.id);
    });
  }

  const connection = new AbortController();
  const { signal } = connection;
  signal.addEventListener("abort", editor.$state.subscribe(remember));
  addEventListener("hashchange", () => isNotebookLink(location.hash) && followAddress(), {
    signal,
  });
  addEventListener("storage", editor.refresh, { signal });
  // A page that is kept for Back hears no storage events while it is away.
  addEventListener("pageshow", ({ persisted }) => persisted && editor.refresh(), { signal });
  const warn = (event: Event): void => {
    if (editor.$state.get().unsaved.length > 0) event.preventDefault();
  };
  addEventListener("beforeunload", warn, { signal });
  return () => connection.abort();
}
