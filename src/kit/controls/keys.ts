import type { KeyboardEvent } from "react";

type Action = (event: KeyboardEvent<HTMLElement>) => unknown;

/** What each key does. A key with no action is left to the browser. */
export interface Keys {
  readonly left?: Action;
  readonly right?: Action;
  readonly up?: Action;
  readonly down?: Action;
  /** Any arrow without an action of its own, as a step rightwards and a step down the screen. */
  readonly step?: (across: number, down: number, event: KeyboardEvent<HTMLElement>) => unknown;
  readonly home?: Action;
  readonly end?: Action;
  readonly enter?: Action;
  readonly space?: Action;
  readonly escape?: Action;
  /** By `KeyboardEvent.key`. */
  readonly other?: Readonly<Record<string, Action>>;
}

/** Whether a key is pressed as part of a browser's or a system's shortcut, which no figure takes. */
export function isShortcut(event: Pick<KeyboardEvent, "altKey" | "ctrlKey" | "metaKey">): boolean {
  return event.altKey || event.ctrlKey || event.metaKey;
}

/** An `onKeyDown` that runs the key's action in place of the browser's. */
export function onKeys(keys: Keys): (event: KeyboardEvent<HTMLElement>) => void {
  const { step } = keys;
  const stepping = (across: number, down: number): Action | undefined =>
    step && ((event) => step(across, down, event));
  return (event) => {
    const action = {
      ArrowLeft: keys.left ?? stepping(-1, 0),
      ArrowRight: keys.right ?? stepping(1, 0),
      ArrowUp: keys.up ?? stepping(0, -1),
      ArrowDown: keys.down ?? stepping(0, 1),
      Home: keys.home,
      End: keys.end,
      Enter: keys.enter,
      " ": keys.space,
      Escape: keys.escape,
      ...keys.other,
    }[event.key];
    if (action === undefined || isShortcut(event)) return;
    event.preventDefault();
    action(event);
  };
}
