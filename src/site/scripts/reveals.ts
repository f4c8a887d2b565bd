import { $passed, pass, skip } from "@/state/passed";
import { isDiscovering } from "@/state/query-string";
import { all, precedes } from "./dom";

function open(details: HTMLDetailsElement): void {
  details.dataset.opened = "";
  details.open = true;
}

/** Keeps a deep link's target in view while fonts and figures settle, until the reader takes over. */
export function hold(target: HTMLElement): void {
  const settling = new ResizeObserver(() => target.scrollIntoView());
  settling.observe(document.body);
  for (const type of ["pointerdown", "keydown", "wheel", "hashchange", "focusin", "click"]) {
    addEventListener(type, () => settling.disconnect(), { once: true, passive: true });
  }
  setTimeout(() => settling.disconnect(), 15_000);
}

/** A link skips the questions above its place. In Discover mode it lands on the cover instead. */
function arrive(): void {
  let target = document.getElementById(location.hash.slice(1));
  if (target === null || target.matches("main")) return;
  const linked = target;
  const folds = all<HTMLDetailsElement>("[data-reveal], [data-deeper]");
  const around = folds.filter((fold) => fold.contains(linked));
  const cover = around.find((fold) => fold.matches("[data-reveal]:not([data-opened])"));
  if (isDiscovering()) {
    for (const fold of around) fold.open ||= fold.matches("[data-deeper]");
    target = cover ?? target;
    if (cover) cover.scrollIntoView();
  } else {
    for (const fold of around) fold.open = true;
    for (const task of all("figure[id], [data-predict]")) if (precedes(task, target)) skip(task.id);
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

/** Opens a prediction's answer once it is passed, and any answer that the reader asks for. */
export function watchReveals(): void {
  const waiting = all<HTMLDetailsElement>("[data-reveal][data-waits]");
  $passed.subscribe((passed) => {
    if (isDiscovering()) return;
    for (const answer of waiting) if (passed.has(answer.dataset.after ?? "")) open(answer);
  });
  for (const reveal of all<HTMLDetailsElement>("[data-reveal]")) {
    reveal.firstElementChild?.addEventListener("click", (event) => {
      event.preventDefault();
      open(reveal);
      reveal.dataset.after?.split(" ").forEach(reveal.dataset.waits ? pass : skip);
      // The summary has gone, so the focus moves on to what it hid.
      (reveal.lastElementChild as HTMLElement).focus({ preventScroll: true });
    });
  }
  arrive();
  addEventListener("hashchange", arrive);
  addEventListener("beforeprint", unfoldForPrint);
}
