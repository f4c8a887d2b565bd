import { useEffect } from "react";
import { useEditor } from "./use-editor";

function commandOf(event: KeyboardEvent): "undo" | "redo" | undefined {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  if (key.toLowerCase() === "z") return shiftKey ? "redo" : "undo";
  return key.toLowerCase() === "y" && ctrlKey ? "redo" : undefined;
}

const matchAt = (target: EventTarget | null): Element | null =>
  target instanceof Element ? target.closest("[data-match]") : null;

/** Ctrl+Z undoes what the reader is doing: typing in a box, playing a match, or else editing. */
export function useUndoKeys(): void {
  const { act, editing } = useEditor();
  useEffect(() => {
    // A pointer can play without moving the focus. The next edit starts this effect afresh.
    let played: Element | null = null;
    const onPointer = ({ target }: PointerEvent): void => {
      played = matchAt(target) ?? played;
    };
    const onKey = (event: KeyboardEvent): void => {
      const type = commandOf(event);
      const { target } = event;
      if (!type || (target instanceof Element && target.closest(":read-write, dialog"))) return;
      // Or the browser would undo the typing in whichever box was used last.
      event.preventDefault();
      const match = matchAt(target) ?? (played?.isConnected ? played : null);
      if (match === null) act({ type });
      else if (type === "undo") match.querySelector<HTMLElement>("[data-undo]")?.click();
    };
    addEventListener("pointerdown", onPointer, true);
    addEventListener("keydown", onKey);
    return () => {
      removeEventListener("pointerdown", onPointer, true);
      removeEventListener("keydown", onKey);
    };
  }, [act, editing.draft]);
}
