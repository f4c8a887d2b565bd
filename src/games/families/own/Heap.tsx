import { range } from "d3-array";
import type { ReactElement, ReactNode } from "react";
import { Stick, type StickState } from "@/kit/boards/Stick";
import { useFigureText } from "@/kit/frame/text";
import { Cluster } from "@/kit/layout/layout";
import styles from "./Heap.module.css";

export function Heaps(props: { heaps: readonly number[]; children: ReactNode }): ReactElement {
  const { heaps, children } = props;
  const t = useFigureText();
  return (
    <div
      className={styles.heaps}
      role="group"
      aria-label={t("board", { heaps })}
      tabIndex={-1}
      data-heaps={heaps.join(",")}
    >
      {children}
    </div>
  );
}

interface Props {
  readonly name: string;
  readonly places: number;
  readonly stateOf: (place: number) => StickState;
  /** The place before which the heap parts. */
  readonly gap?: number | undefined;
  readonly onPress: (place: number) => void;
  /** The steppers, which say all that the sticks do, and are the keyboard's way to move. */
  readonly children: ReactNode;
}

export function Heap({ name, places, stateOf, gap, onPress, children }: Props): ReactElement {
  return (
    <Cluster justify="space-between" className={styles.heap} role="group" aria-label={name}>
      <b>{name}</b>
      <span className={styles.sticks} aria-hidden="true">
        {range(places).map((place) => (
          <span
            key={place}
            data-chosen={stateOf(place) === "lifted" || undefined}
            data-parts={place === gap || undefined}
            onClick={() => onPress(place)}
          >
            <Stick seed={place} state={stateOf(place)} />
          </span>
        ))}
      </span>
      <Cluster justify="end" gap={[1, 3]} className={styles.steppers}>
        {children}
      </Cluster>
    </Cluster>
  );
}
