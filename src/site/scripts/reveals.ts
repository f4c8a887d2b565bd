import { $passed, pass } from "@/state/passed";
import { all, isDiscovering } from "./dom";

function open(details: HTMLDetailsElement): void {
  if (details.open) return;
  details.dataset.opened = "";
  details.open = true;
}

/** Skipping a question counts as having answered it, for the figures that wait for it too. */
function skip(details: HTMLDetailsElement): void {
  details.open = true;
  details.dataset.after?.split(" ").forEach(pass);
}

/** Keeps a deep link's target in view while fonts and figures settle, until the reader takes over. */
function hold(target: HTMLElement): void {
  const settling = new ResizeObserver(() => target.scrollIntoView());
  settling.observe(document.body);
  for (const type of ["pointerdown", "keydown", "wheel", "hashchange", "focusin", "click"]) {
    addEventListener(type, () => settling.disconnect(), { once: true, passive: true });
  }
  setTimeout(() => settling.disconnect(), 15_000);
}

/** A link to a place skips the questions above it. In Discover mode it skips none. */
function arrive(): void {
  const target = document.getElementById(location.hash.slice(1));
  if (target === null || target.matches("main")) return;
  const isAbove = (part: Element | null): boolean =>
    Boolean((part?.compareDocumentPosition(target) ?? 0) & Node.DOCUMENT_POSITION_FOLLOWING);
  for (const details of all<HTMLDetailsElement>("[data-reveal], [data-deeper]")) {
    const questions = details.dataset.after?.split(" ").map((id) => document.getElementById(id));
    const skipped = !isDiscovering() && questions?.every(isAbove) === true;
    if (skipped || details.contains(target)) skip(details);
  }
  // After a reload the browser returns to where the reader was, which may be far from the link.
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (visit?.type === "navigate" || document.readyState === "complete") hold(target);
}

/** Paper has no buttons, so everything is unfolded for it, except what Discover mode hides. */
function unfoldForPrint(): void {
  const folded = all<HTMLDetailsElement>(
    isDiscovering() ? "[data-deeper]:not([open])" : ":is([data-reveal], [data-deeper]):not([open])",
  );
  for (const details of folded) details.open = true;
  const refold = (): void => folded.forEach((details) => (details.open = false));
  addEventListener("afterprint", refold, { once: true });
}

/** Opens each answer when its guess is made, its figure is solved, or the reader skips. */
export function watchReveals(): void {
  const reveals = all<HTMLDetailsElement>("[data-reveal]");
  $passed.subscribe((passed) => {
    if (isDiscovering()) return;
    for (const reveal of reveals) {
      if (reveal.dataset.after?.split(" ").every((id) => passed.has(id))) open(reveal);
    }
  });
  for (const reveal of reveals) {
    reveal.firstElementChild?.addEventListener("click", (event) => {
      event.preventDefault();
      open(reveal);
      skip(reveal);
      // The summary has gone, so the focus moves on to what it hid.
      (reveal.lastElementChild as HTMLElement).focus({ preventScroll: true });
    });
  }
  arrive();
  addEventListener("hashchange", arrive);
  addEventListener("beforeprint", unfoldForPrint);
}
