import { isDiscovering, searchFor } from "@/state/query-string";
import { figureState } from "@/state/state";
import { all, inProse } from "./dom";

type Entry = readonly [key: string, text: string];

/** The inputs that a piece of live prose reads, with their values. A lesson's script supplies it. */
let inputsBehind: (element: HTMLElement) => Entry[] = () => [];

export function traceProseWith(trace: (element: HTMLElement) => Entry[]): void {
  inputsBehind = trace;
}

/** What an id stands for: a heading's whole section, or else just that element. */
export function extentOf(id: string): Range {
  const range = new Range();
  const target = document.getElementById(id);
  if (target === null) return range;
  range.selectNode(target);
  if (/^H[23]$/.test(target.tagName)) {
    const peers = all(target.tagName === "H2" ? "main h2" : "main :is(h2, h3)");
    const next = peers[peers.indexOf(target) + 1];
    if (next) range.setEndBefore(next);
    else range.setEndAfter(target.closest("main") ?? target);
  }
  return range;
}

/** Every value that a section or a figure reads. */
export function stateOf(id: string): Map<string, string> {
  const extent = extentOf(id);
  const inside = inProse(
    "figure[id], [data-input], [data-value], [data-when], [data-answer]",
  ).filter((candidate) => extent.intersectsNode(candidate));
  return new Map(
    inside.flatMap((part) => (part.matches("figure") ? figureState(part.id) : inputsBehind(part))),
  );
}

/** The full address of a route such as `play/nim/`, in this page's language. */
export function siteAddress(route: string): string {
  return `${location.origin}${document.documentElement.dataset.root ?? "/"}${route}`;
}

/** The link that brings someone to this place, with the numbers and the position as they now are. */
export function linkTo(id: string, withState = true, discover = isDiscovering()): string {
  const path = document.documentElement.dataset.linksTo ?? location.pathname;
  const search = searchFor(withState ? stateOf(id) : new Map(), discover);
  return `${location.origin}${path}${search}#${id}`;
}
