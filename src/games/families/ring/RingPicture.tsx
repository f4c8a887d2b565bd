import type { CSSProperties, ComponentProps, ReactElement, ReactNode } from "react";
import { type Geometry, angleOf, geometryOf } from "./geometry";
import { Heap } from "./Heap";
import styles from "./Ring.module.css";
import { useText } from "./text";
import { Track } from "./Track";
import { nameOf } from "./words";

export function ringStyle({ radius, plate }: Geometry): CSSProperties {
  return { "--radius-of-ring": radius.toFixed(2), "--plate": plate.toFixed(2) } as CSSProperties;
}

export function placeStyle(row: number, count: number): CSSProperties {
  return { "--angle": `${angleOf(row, count)}deg` } as CSSProperties;
}

interface Props {
  readonly heaps: readonly number[];
  readonly window?: ComponentProps<typeof Track>["window"];
  /** Drawn behind the heaps, such as arcs. The ring then leaves a margin for it. */
  readonly children?: ReactNode;
}

/** A ring to look at. */
export function RingPicture({ heaps, window, children }: Props): ReactElement {
  const t = useText();
  const geometry = geometryOf(heaps.length, children !== undefined);
  return (
    <div
      className={styles.ring}
      style={ringStyle(geometry)}
      role="img"
      aria-label={t("board", { heaps: heaps.join(", ") })}
    >
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <Track geometry={geometry} window={window} />
      </svg>
      {children}
      {heaps.map((size, row) => (
        <span key={row} className={styles.place} style={placeStyle(row, heaps.length)}>
          <span className={styles.plate} data-empty={size === 0 || undefined}>
            <Heap name={nameOf(row)} size={size} />
          </span>
        </span>
      ))}
    </div>
  );
}
