import { speaker } from "@/text/phrasebook";
import type { Speaker } from "@/text/speaker";

/** The words that the page's own scripts say. */
export const t: Speaker<"page"> = speaker("page");

export function all<E extends Element = HTMLElement>(
  selector: string,
  root: ParentNode = document,
): E[] {
  return [...root.querySelectorAll<E>(selector)];
}

/** A new element. Strings among its children stay text. */
export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Readonly<Record<string, string>> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** Sets `aria-<name>`, or with `null` removes it. */
export function setAria(part: Element, name: string, value: string | null): void {
  if (value === null) part.removeAttribute(`aria-${name}`);
  else part.setAttribute(`aria-${name}`, value);
}

/** Serves every button with this `data-action`, present or to come, given its `data-target`. */
export function onAction(action: string, run: (target: string) => unknown): void {
  document.addEventListener("click", (event) => {
    const button = (event.target as Element).closest<HTMLElement>(`[data-action="${action}"]`);
    if (button) run(button.dataset.target ?? "");
  });
}

/** Whether `later` starts after `earlier` does, inside it or beyond. */
export function precedes(earlier: Node, later: Node): boolean {
  return Boolean(earlier.compareDocumentPosition(later) & Node.DOCUMENT_POSITION_FOLLOWING);
}

/** Adds the styles of something that loads on use; a plain import would put them on every page. */
export function adoptStyles(css: string): void {
  document.head.append(element("style", {}, css));
}

/** The matching elements of the prose. Inside a figure, the same attribute is React's own affair. */
export function inProse(selector: string): HTMLElement[] {
  return all(selector).filter((found) => found.closest("[data-frame]") === null);
}
