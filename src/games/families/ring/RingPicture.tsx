import type { ReactElement } from "react";
import { Box, type BoxProps } from "@/kit/layout/Box";
import { SQUARE, angleOf, geometryOf, ringVars } from "./geometry";
import { Heap } from "./Heap";
import { Place } from "./Place";
import styles from "./Ring.module.css";
import { useText } from "./text";
import { type RingWindow, Track } from "./Track";
import { nameOf } from "./words";

/** Its children, such as arcs, are drawn behind the heaps. The ring then leaves a margin for them. */
interface Props extends BoxProps {
  readonly heaps: readonly number[];
  readonly window?: RingWindow;
}

/** A ring to look at. */
export function RingPicture({ heaps, window, children, ...box }: Props): ReactElement {
  const t = useText();
  const geometry = geometryOf(heaps.length, children !== undefined);
  const label = t("board", { heaps: heaps.join(", ") });
  return (
    <Box {...box} className={styles.ring} vars={ringVars(geometry)} role="img" aria-label={label}>
      <svg viewBox={SQUARE} aria-hidden="true">
        <Track geometry={geometry} window={window} />
      </svg>
      {children}
      {heaps.map((size, row) => (
        <Place key={row} angle={angleOf(row, heaps.length)}>
          <span className={styles.plate} data-look={size === 0 ? "unknown" : "outline"}>
            <Heap name={nameOf(row)} size={size} />
          </span>
        </Place>
      ))}
    </Box>
  );
}
