/** A ref for what the reader has just asked for, which may appear below the edge of the screen. */
export function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
