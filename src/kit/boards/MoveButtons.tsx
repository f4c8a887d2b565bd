import { type ComponentProps, type ReactElement, useLayoutEffect, useRef } from "react";
import { isShortcut } from "../controls/keys";

const MOVES = "button[data-line]";

function steer(moves: HTMLElement[], at: number, key: string): HTMLElement | undefined {
  const elsewhere = (move: HTMLElement): boolean => move.dataset.line !== moves[at]?.dataset.line;
  const above = moves.slice(0, at).findLast(elsewhere);
  return {
    ArrowLeft: moves[at - 1],
    ArrowRight: moves[at + 1],
    ArrowUp: moves.find((move) => move.dataset.line === above?.dataset.line),
    ArrowDown: moves.slice(at).find(elsewhere),
    Home: moves[0],
    End: moves.at(-1),
  }[key];
}

/**
 * Makes one tab stop of the buttons inside it that have `data-line` and a `tabIndex` of −1. Left
 * and Right go through them in order; Up and Down go from line to line.
 */
export function MoveButtons(props: ComponentProps<"div">): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  const cursor = useRef<HTMLElement>(undefined);
  const moves = (): HTMLElement[] => [
    ...(root.current?.querySelectorAll<HTMLElement>(MOVES) ?? []),
  ];

  const rest = (move: HTMLElement | undefined): void => {
    if (cursor.current) cursor.current.tabIndex = -1;
    cursor.current = move;
    if (move) move.tabIndex = 0;
  };

  // The board itself holds the focus while its buttons come and go, then hands it back.
  useLayoutEffect(() => {
    if (!cursor.current?.isConnected) rest(moves()[0]);
    if (document.activeElement === root.current) cursor.current?.focus({ preventScroll: true });
  });

  return (
    <div
      {...props}
      ref={root}
      role="group"
      tabIndex={-1}
      onFocus={({ target }) => target.matches(MOVES) && rest(target)}
      onClickCapture={({ target }) => {
        const button = (target as HTMLElement).closest("button");
        if (button === null) return;
        if (button.matches(MOVES)) rest(button);
        root.current?.focus({ preventScroll: true });
      }}
      onKeyDown={(event) => {
        props.onKeyDown?.(event);
        if (isShortcut(event)) return;
        if (!/^(Arrow|Home|End)/.test(event.key)) return;
        event.preventDefault();
        const all = moves();
        steer(all, Math.max(0, all.indexOf(event.target as HTMLElement)), event.key)?.focus();
      }}
    />
  );
}
