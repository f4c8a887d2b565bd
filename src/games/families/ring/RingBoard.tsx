import { type ReactElement, type ReactNode, useId, useState } from "react";
import type { Ring } from "@/solver/families/ring/moves";
import { around } from "@/solver/families/ring/windows";
import { CursorBoard, Spot } from "@/kit/boards/Board";
import { Path } from "@/kit/plot/Path";
import { SQUARE, angleOf, geometryOf, ringVars } from "./geometry";
import { type Hand, lifting, reaching, slid } from "./hand";
import { Heap } from "./Heap";
import { Place } from "./Place";
import styles from "./Ring.module.css";
import type { Seat, Vanished } from "./seats";
import { useText } from "./text";
import { Track } from "./Track";
import { nameOf } from "./words";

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

const TURN = "M18.6 14.3a7 7 0 1 1-1.2-6.8M18.4 3.6v4.6h-4.6";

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
  const id = useId();
  const count = heaps.length;
  const geometry = geometryOf(count, roomy);
  const start = useWinding(hand.start, count);
  const open = onHand !== undefined;

  const takeOf = (row: number): number => hand.takes[row] ?? 0;
  const lift = (row: number, take: number): void => onHand?.(lifting(hand, ring, row, take));
  const reach = (row: number): void => onHand?.(reaching(hand, ring, around(row, count)));
  const confirm = (): unknown => open && onConfirm();
  const { cursor } = hand;

  return (
    <CursorBoard
      label={t("board", { heaps: heaps.join(", ") || t("nothing") })}
      heaps={heaps}
      help={t("keys")}
      keys={{
        left: () => reach(cursor - 1),
        right: () => reach(cursor + 1),
        up: () => lift(cursor, takeOf(cursor) + 1),
        down: () => lift(cursor, takeOf(cursor) - 1),
        enter: confirm,
        space: confirm,
      }}
      className={styles.ring}
      vars={ringVars(geometry)}
      aria-activedescendant={count > 0 ? `${id}${cursor}` : undefined}
      data-open={open || undefined}
    >
      <svg viewBox={SQUARE} aria-hidden="true">
        <Track geometry={geometry} window={{ start, k, resting: !open }} />
      </svg>
      {children}
      {vanished.map((seat) => (
        <Place key={seat.id} angle={angleOf(seat.row, seat.among)} data-vanished="" aria-hidden>
          <span className={styles.plate} data-look="outline">
            <Heap name={nameOf(seat.row)} size={0} taken={seat.taken} />
          </span>
        </Place>
      ))}
      {heaps.map((size, row) => {
        const [name, take] = [nameOf(row), takeOf(row)];
        return (
          <Place key={seats?.[row]?.id ?? row} angle={angleOf(row, count)}>
            <Spot
              id={`${id}${row}`}
              className={styles.plate}
              label={t("heap", { name, count: size - take })}
              look={size === 0 ? "unknown" : take > 0 ? "touch" : "outline"}
              inactive={!open || size === 0}
              data-cursor={row === cursor || undefined}
              onClick={() => lift(row, take < size ? take + 1 : 0)}
              onPointerEnter={({ pointerType }) => {
                if (pointerType === "mouse" && !hand.takes.some(Boolean)) reach(row);
              }}
            >
              <Heap name={name} size={size} lifted={take} taken={seats?.[row]?.taken} />
            </Spot>
            {take > 0 && (
              <Spot
                className={styles.take}
                label={t("putBack", { name })}
                look="ink"
                size="s"
                onClick={() => lift(row, take - 1)}
              >
                −{take}
              </Spot>
            )}
          </Place>
        );
      })}
      {k < count &&
        (["back", "on"] as const).map((way) => (
          <Spot
            key={way}
            className={styles.slide}
            label={t(`slide.${way}`)}
            look="outline"
            inactive={!open}
            data-way={way}
            onClick={() => onHand?.(slid(hand, ring, way === "on" ? 1 : -1))}
          >
            <svg viewBox="-7 -7 38 38" width="100%" aria-hidden="true">
              <Path d={TURN} stroke={open ? "touch" : "line-strong"} strokeWidth={2} />
            </svg>
          </Spot>
        ))}
    </CursorBoard>
  );
}
