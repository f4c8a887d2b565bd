import { isShortcut } from "@/kit/controls/keys";

interface Commands {
  readonly step: (by: number) => void;
  readonly leave: () => void;
}

const ARROWS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };
/** What a presenter's clicker sends. */
const PAGES: Readonly<Record<string, number>> = { PageUp: -1, PageDown: 1 };

/**
 * The arrow keys change slide, unless they are steering something that was reached by keyboard.
 * After a click on a board they still change slide: that presenter is using the mouse.
 */
export function listenToKeys({ step, leave }: Commands, signal: AbortSignal): void {
  let clicked = false;
  const act = (event: KeyboardEvent, by: number | undefined): void => {
    if (by === undefined || isShortcut(event)) return;
    event.preventDefault();
    event.stopPropagation();
    step(by);
  };
  const within = ({ target }: Event, selector: string): boolean =>
    (target as Element).closest(selector) !== null;
  const TYPING = "input:not([type=radio], [type=checkbox], [type=range]), dialog";

  addEventListener("pointerdown", () => (clicked = true), { capture: true, signal });
  addEventListener(
    "keydown",
    (event) => {
      if (event.key === "Tab") clicked = false;
      if (!within(event, "dialog")) act(event, PAGES[event.key]);
      if (clicked && !within(event, TYPING)) act(event, ARROWS[event.key]);
    },
    { capture: true, signal },
  );
  addEventListener(
    "keydown",
    (event) => {
      if (event.defaultPrevented || within(event, "dialog")) return;
      if (event.key === "Escape") leave();
      else if (!within(event, "input, select")) act(event, ARROWS[event.key]);
    },
    { signal },
  );
}
