import { least } from "d3-array";
import { type ReactElement, useId, useLayoutEffect, useRef } from "react";
import { type Keys, onKeys } from "../controls/keys";
import { useLive } from "../frame/use-live";
import { Box, type BoxProps, classes } from "../layout/Box";
import styles from "./Board.module.css";

export interface BoardProps extends BoxProps {
  readonly label: string;
  /** The position, on a board that is played on. */
  readonly heaps?: string | readonly number[];
  readonly keys?: Keys;
}

const SPOTS = "[data-spot]";

/** The spot that lies nearest in a direction, favouring those straight ahead. */
function towards(
  spots: readonly HTMLElement[],
  from: HTMLElement,
  [across, down]: readonly [number, number],
): HTMLElement | undefined {
  const origin = from.getBoundingClientRect();
  const offsets = spots.map((spot) => {
    const { x, y, width, height } = spot.getBoundingClientRect();
    const right = x - origin.x + (width - origin.width) / 2;
    const below = y - origin.y + (height - origin.height) / 2;
    return { spot, ahead: right * across + below * down, aside: right * down + below * across };
  });
  const clear = (across === 0 ? origin.height : origin.width) / 2;
  return least(
    offsets.filter(({ ahead }) => ahead > clear),
    ({ ahead, aside }) => ahead + Math.abs(aside) / 8,
  )?.spot;
}

/**
 * Makes one tab stop of the `Spot`s inside it. Left and Right go through them in order, and Up and
 * Down to the nearest on the screen, so the keys follow any reflow. On a `planar` board, such as a
 * chessboard, all four go by the screen.
 */
export function Board(props: BoardProps & { readonly planar?: boolean }): ReactElement {
  const { label, heaps, keys, planar, className, ...box } = props;
  const root = useRef<HTMLElement>(null);
  const cursor = useRef<HTMLElement>(undefined);
  const spots = (): HTMLElement[] => [
    ...(root.current?.querySelectorAll<HTMLElement>(SPOTS) ?? []),
  ];

  const rest = (spot: HTMLElement | undefined): void => {
    if (cursor.current) cursor.current.tabIndex = -1;
    cursor.current = spot;
    if (spot) spot.tabIndex = 0;
  };

  // The board itself holds the focus while its spots come and go, then hands it back.
  useLayoutEffect(() => {
    const asked = root.current?.querySelector<HTMLElement>('[data-spot="current"]');
    if (asked && !root.current?.contains(document.activeElement)) rest(asked);
    else if (!cursor.current?.isConnected) rest(asked ?? spots()[0]);
    if (document.activeElement === root.current) cursor.current?.focus({ preventScroll: true });
  });

  const step = (across: number, down: number): void => {
    const [all, from] = [spots(), cursor.current];
    if (from === undefined) return;
    const inOrder = down === 0 && !planar;
    (inOrder ? all[all.indexOf(from) + across] : towards(all, from, [across, down]))?.focus();
  };

  return (
    <Box
      role="group"
      aria-label={label}
      data-heaps={heaps && String(heaps)}
      {...box}
      ref={root}
      data-board=""
      className={classes(styles.board, className)}
      tabIndex={-1}
      onFocus={({ target }) => target.matches(SPOTS) && rest(target)}
      onClickCapture={({ target }) => {
        const spot = (target as Element).closest<HTMLElement>(SPOTS);
        // Safari does not focus a button that is clicked.
        spot?.focus({ preventScroll: true });
      }}
      onKeyDown={onKeys({
        step,
        home: () => spots()[0]?.focus(),
        end: () => spots().at(-1)?.focus(),
        ...keys,
      })}
    />
  );
}

interface CursorBoardProps extends BoardProps {
  readonly keys: Keys;
  /** What the keys do, for a screen reader. */
  readonly help?: string;
}

/**
 * A board that keeps the focus itself, and moves a cursor of its own by `keys`. Whatever in it has
 * `data-cursor` is outlined for the keyboard. Say where the cursor is in the status line.
 */
export function CursorBoard(props: CursorBoardProps): ReactElement {
  const { label, heaps, keys, help, className, children, ...box } = props;
  const live = useLive();
  const helpId = useId();
  return (
    <Box
      role="application"
      aria-label={label}
      aria-describedby={help && helpId}
      data-heaps={heaps && String(heaps)}
      {...box}
      className={classes(styles.board, className)}
      tabIndex={live ? 0 : -1}
      onClickCapture={({ currentTarget }) => currentTarget.focus({ preventScroll: true })}
      onKeyDown={onKeys(keys)}
    >
      {children}
      {help && (
        <span id={helpId} hidden>
          {help}
        </span>
      )}
    </Box>
  );
}

interface SpotProps extends BoxProps {
  /** Needed unless its text names it, and then it must contain that text. */
  readonly label?: string;
  readonly pressed?: boolean;
  /** Does nothing for now, but keeps its place and the focus. */
  readonly inactive?: boolean;
  /** Where Tab enters the board. */
  readonly current?: boolean;
  /** Lies unseen over the whole of its positioned parent. */
  readonly cover?: boolean;
}

/** A spot that goes leaves the focus with its board, which may have no others until a reply comes. */
function leaveFocus(spot: HTMLElement | null): () => void {
  return () => {
    if (spot !== document.activeElement) return;
    spot?.closest<HTMLElement>("[data-board]")?.focus({ preventScroll: true });
  };
}

/** Something on a board that can be pressed. */
export function Spot(props: SpotProps): ReactElement {
  const { label, pressed, inactive, current, cover, className, onClick, ...box } = props;
  return (
    <Box
      as="button"
      {...{ type: "button" }}
      tabIndex={-1}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={inactive === true || undefined}
      data-spot={current ? "current" : ""}
      data-cover={cover}
      ref={leaveFocus}
      {...box}
      className={classes(styles.spot, className)}
      onClick={inactive ? undefined : onClick}
    />
  );
}
