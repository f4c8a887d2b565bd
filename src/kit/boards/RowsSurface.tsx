import {
  type CSSProperties,
  type ReactElement,
  type ReactNode,
  type SyntheticEvent,
  memo,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import type { Take } from "@/solver/rows";
import { isShortcut } from "../controls/keys";
import { useFigureText } from "../frame/text";
import styles from "./RowsSurface.module.css";
import { Stick, type StickState } from "./Stick";
import { endMotion } from "./end-motion";
import { quickTap } from "./quick-press";
import { settle, steer } from "./rows-cursor";
import type { RowsInput } from "./use-rows-input";

interface SlotProps {
  readonly row: number;
  readonly index: number;
  readonly take: number;
  readonly state: StickState;
  readonly edge: string | undefined;
  readonly control: "none" | "waiting" | "ready" | "cursor";
}

const Slot = memo(function Slot({ row, index, take, state, edge, control }: SlotProps) {
  const t = useFigureText();
  return (
    <span
      className={styles.slot}
      data-edge={edge}
      data-stick={take > 0 ? `${row}-${take}` : undefined}
    >
      <Stick state={state} seed={row * 5 + index} />
      {control !== "none" && (
        <button
          type="button"
          aria-label={t("takeFromRow", { take, row: row + 1 })}
          aria-disabled={control === "waiting" || undefined}
          tabIndex={control === "cursor" ? 0 : -1}
          data-row={row}
          data-take={take}
        />
      )}
    </span>
  );
});

function moveAt({ target }: SyntheticEvent): Take | undefined {
  const { row, take } = (target as HTMLElement).dataset;
  return row === undefined ? undefined : { row: Number(row), take: Number(take) };
}

interface Props {
  readonly input: RowsInput;
  readonly className?: string;
  readonly style?: CSSProperties;
  /** Lays the board out. `stick(row, index)` draws one stick, counting from the left. */
  readonly children: (stick: (row: number, index: number) => ReactElement) => ReactNode;
}

/**
 * Makes sticks playable, however they are laid out. A stick stands for taking itself and all to
 * its right: a mouse previews and clicks, a finger chooses, and the arrow keys roam one tab stop.
 */
export function RowsSurface({ input, className, style, children }: Props): ReactElement {
  const { root, heaps, last, open, chosen } = input;
  const t = useFigureText();
  const [pointed, setPointed] = useState<Take>();
  const [wanted, setWanted] = useState<Take>({ row: 0, take: 1 });
  // After a move by mouse the board takes the focus, but shows no keyboard cursor.
  const hand = useRef<"mouse" | "finger" | "keys">("keys");
  const quietly = (): FocusOptions & { focusVisible?: boolean } => ({
    preventScroll: true,
    ...(hand.current === "mouse" && { focusVisible: false }),
  });
  const cursor = open ? settle(input, wanted) : undefined;
  const marked = open ? (pointed && input.allows(pointed) ? pointed : chosen) : undefined;

  const focus = ({ row, take }: Take, options?: FocusOptions): void =>
    root.current
      ?.querySelector<HTMLElement>(`[data-row="${row}"][data-take="${take}"]`)
      ?.focus(options);

  // The board itself holds the focus while its sticks come and go, then hands it back.
  useLayoutEffect(() => {
    if (cursor && document.activeElement === root.current) focus(cursor, quietly());
  });

  const play = (move: Take): void =>
    input.play(move, () => {
      root.current?.focus(quietly());
      setPointed(undefined);
      setWanted({ row: move.row, take: 1 });
    });

  const toggle = (move: Take | undefined): void => {
    setPointed(undefined);
    input.choose(chosen?.row === move?.row && chosen?.take === move?.take ? undefined : move);
  };

  const stick = (row: number, index: number): ReactElement => {
    const take = (heaps[row] ?? 0) - index;
    const lifted = take > 0 && marked?.row === row && take <= marked.take;
    const justTaken = last?.row === row && -take < last.take;
    const isCursor = cursor?.row === row && cursor.take === take;
    const control = !open ? "waiting" : isCursor ? "cursor" : "ready";
    return (
      <Slot
        key={index}
        row={row}
        index={index}
        take={take}
        state={lifted ? "lifted" : take > 0 ? "standing" : justTaken ? "taken" : "gone"}
        edge={
          lifted ? `${take === marked.take ? "start" : ""} ${take === 1 ? "end" : ""}` : undefined
        }
        control={take > 0 && input.allows({ row, take }) ? control : "none"}
      />
    );
  };

  return (
    <div
      ref={root}
      className={[styles.surface, className].join(" ")}
      style={style}
      role="group"
      aria-label={t("board", { heaps })}
      data-heaps={heaps.join(",")}
      data-dotted={input.marked === true || undefined}
      tabIndex={-1}
      onPointerDown={({ pointerType }) =>
        (hand.current = pointerType === "mouse" ? "mouse" : "finger")
      }
      // A click moves the focus itself. Doing so on the press too would draw the board twice.
      onMouseDown={(event) => {
        if (!open || !moveAt(event)) return;
        endMotion();
        if (hand.current === "mouse") event.preventDefault();
      }}
      onPointerMove={(event) => {
        const move = event.pointerType === "mouse" ? moveAt(event) : undefined;
        if (move?.row !== pointed?.row || move?.take !== pointed?.take) setPointed(move);
      }}
      onPointerLeave={() => setPointed(undefined)}
      onBlur={({ currentTarget, relatedTarget }) => {
        setPointed(undefined);
        const left = relatedTarget !== null && !currentTarget.contains(relatedTarget);
        if (left && hand.current === "mouse") hand.current = "keys";
      }}
      onFocus={(event) => {
        const move = moveAt(event);
        if (move === undefined) return;
        if (!open) root.current?.focus({ preventScroll: true });
        setWanted(move);
        if (hand.current !== "mouse" && event.target.matches(":focus-visible")) setPointed(move);
      }}
      onKeyDown={(event) => {
        hand.current = "keys";
        if (isShortcut(event)) return;
        const next = steer(input, cursor ?? wanted, event.key);
        if (next === undefined) return;
        event.preventDefault();
        if (open) focus(next);
      }}
      onClick={(event) => {
        const move = moveAt(event);
        if (move === undefined || !open) return;
        // A click made by a key or a screen reader has no `detail`, and plays at once.
        if (hand.current === "finger" && event.detail > 0) toggle(move);
        else play(move);
      }}
      {...quickTap(
        (touch) => open && moveAt(touch) !== undefined,
        (lift) => toggle(moveAt(lift)),
      )}
    >
      {children(stick)}
    </div>
  );
}
