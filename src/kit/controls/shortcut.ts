/** Whether a key is pressed as part of a browser's or a system's shortcut, which no figure takes. */
export function isShortcut(event: Pick<KeyboardEvent, "altKey" | "ctrlKey" | "metaKey">): boolean {
  return event.altKey || event.ctrlKey || event.metaKey;
}
