import {
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useId,
  useRef,
  useState,
} from "react";
import type { Ring } from "@/solver/families/ring/moves";
import { around } from "@/solver/families/ring/windows";
import { isShortcut } from "@/kit/controls/keys";
import { useLive } from "@/kit/frame/use-live";
import { geometryOf } from "./geometry";
import { type Hand, lifting, reaching, slid } from "./hand";
import { Heap } from "./Heap";
import styles from "./Ring.module.css";
import { placeStyle, ringStyle } from "./RingPicture";
import { useText } from "./text";
import { Track } from "./Track";
import { nameOf } from "./words";

/** A heap on the board. It keeps its `id` when others vanish, so that it glides to its new place. */
export interface Seat {
  readonly id: number;
  /** How many the last move took from it. */
  readonly taken: number;
}

/** A heap that the last move emptied, with its place in the ring as it then was. */
export interface Vanished extends Seat {
  readonly row: number;
  readonly among: number;
}

interface Props {
  readonly ring: Ring;
  readonly hand: Hand;
  /** Absent while nobody may move. */
  readonly onHand: ((hand: Hand) => void) | undefined;
  readonly onConfirm: () => void;
  readonly seats?: readonly Seat[];
  readonly vanished?: readonly Vanished[];
  /** Drawn behind the heaps. */
  readonly children?: ReactNode;
  /** Leaves a margin for arcs. */
  readonly roomy?: boolean;
}

/** The same place as `start`, counted so as to be nearest to where the window last stood. */
function useWinding(start: number, count: number): number {
  const [wound, setWound] = useState(start);
  const half = Math.floor(count / 2);
  const nearest = count === 0 ? wound : wound + around(start - wound + half, count) - half;
  if (nearest !== wound) setWound(nearest);
  return nearest;
}

/** Heaps on a ring. Pressing one lifts a stick from it, and the window slides to cover it. */
export function RingBoard(props: Props): ReactElement {
  const { ring, hand, onHand, onConfirm, seats, vanished = [], children, roomy } = props;
  const { heaps, k } = ring;
  const t = useText();
  const live = useLive();
  const id = useId();
  const root = useRef<HTMLDivElement>(null);
  const count = heaps.length;
  const geometry = geometryOf(count, roomy);
  const start = useWinding(hand.start, count);
  const open = onHand !== undefined;

  const takeOf = (row: number): number => hand.takes[row] ?? 0;
  const hold = (next: Hand): void => {
    root.current?.focus({ preventScroll: true });
    onHand?.(next);
  };
  const lift = (row: number, take: number): void => hold(lifting(hand, ring, row, take));
  const step = (by: number): void => hold(reaching(hand, ring, around(hand.cursor + by, count)));
  const onKeyDown = (event: KeyboardEvent): void => {
    const act = {
      ArrowLeft: () => step(-1),
      ArrowRight: () => step(1),
      ArrowUp: () => lift(hand.cursor, takeOf(hand.cursor) + 1),
      ArrowDown: () => lift(hand.cursor, takeOf(hand.cursor) - 1),
      Enter: onConfirm,
      " ": onConfirm,
    }[event.key];
    if (act === undefined || isShortcut(event)) return;
    event.preventDefault();
    if (open) act();
  };

  return (
    <div
      ref={root}
      className={styles.ring}
      style={ringStyle(geometry)}
      role="application"
      tabIndex={live ? 0 : undefined}
      aria-label={t("board", { heaps: heaps.join(", ") || t("nothing") })}
      aria-describedby={`${id}keys`}
      aria-activedescendant={count > 0 ? `${id}${hand.cursor}` : undefined}
      data-heaps={heaps.join(",")}
      data-open={open || undefined}
      onKeyDown={onKeyDown}
    >
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <Track geometry={geometry} window={{ start, k, resting: !open }} />
      </svg>
      {children}
      {vanished.map((seat) => (
        <span
          key={seat.id}
          className={styles.place}
          style={placeStyle(seat.row, seat.among)}
          data-vanished=""
          aria-hidden="true"
        >
          <span className={styles.plate}>
            <Heap name={nameOf(seat.row)} size={0} taken={seat.taken} />
          </span>
        </span>
      ))}
      {heaps.map((size, row) => {
        const name = nameOf(row);
        const take = takeOf(row);
        return (
          <span
            key={seats?.[row]?.id ?? row}
            className={styles.place}
            style={placeStyle(row, count)}
          >
            <button
              id={`${id}${row}`}
              type="button"
              tabIndex={-1}
              className={styles.plate}
              aria-label={t("heap", { name, count: size - take })}
              aria-disabled={!open || size === 0 || undefined}
              data-empty={size === 0 || undefined}
              data-lifted={take > 0 || undefined}
              data-cursor={row === hand.cursor || undefined}
              onClick={() => open && size > 0 && lift(row, take < size ? take + 1 : 0)}
              onPointerEnter={({ pointerType }) => {
                const idle = pointerType === "mouse" && !hand.takes.some(Boolean);
                if (idle) onHand?.(reaching(hand, ring, row));
              }}
            >
              <Heap name={name} size={size} lifted={take} taken={seats?.[row]?.taken} />
            </button>
            {take > 0 && (
              <button
                type="button"
                tabIndex={-1}
                className={styles.take}
                aria-label={t("putBack", { name })}
                onClick={() => lift(row, take - 1)}
              >
                −{take}
              </button>
            )}
          </span>
        );
      })}
      {k < count &&
        (["back", "on"] as const).map((way) => (
          <button
            key={way}
            type="button"
            tabIndex={-1}
            className={styles.slide}
            data-way={way}
            aria-label={t(`slide.${way}`)}
            aria-disabled={!open || undefined}
            onClick={() => hold(slid(hand, ring, way === "on" ? 1 : -1))}
          >
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d="M18.6 14.3a7 7 0 1 1-1.2-6.8M18.4 3.6v4.6h-4.6" />
            </svg>
          </button>
        ))}
      <span id={`${id}keys`} hidden>
        {t("keys")}
      </span>
    </div>
  );
}
