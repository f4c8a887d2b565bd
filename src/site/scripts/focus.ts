/**
 * Focuses an element. If it is folded away, its fold takes the focus instead, and if it has gone,
 * the page's content does, so that the next Tab does not start again from the top.
 */
export function focusNear(wanted: Element | null | undefined): void {
  const takes = (element: Element | null | undefined): boolean => {
    if (element instanceof HTMLElement) element.focus({ preventScroll: true });
    return element === document.activeElement && element !== document.body;
  };
  if (takes(wanted) || takes(wanted?.closest("details:not([open])")?.firstElementChild)) return;
  const main = document.querySelector("main");
  // Only for now: while it can be focused, a click on the prose would focus it.
  main?.setAttribute("tabindex", "-1");
  main?.style.setProperty("outline", "none");
  main?.addEventListener("blur", () => main.removeAttribute("tabindex"), { once: true });
  takes(main);
}
