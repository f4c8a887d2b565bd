import type { ReactElement } from "react";
import { type Geometry, angleOf } from "./geometry";
import styles from "./Ring.module.css";

interface Props {
  readonly geometry: Geometry;
  /** The window. Its start may count past a whole turn, so that it glides the short way round. */
  readonly window?: { readonly start: number; readonly k: number; readonly resting?: boolean };
}

/** The circle that the heaps stand on, and the window that slides along it. It is SVG. */
export function Track({ geometry: { count, radius, band }, window }: Props): ReactElement {
  const r = radius.toFixed(2);
  const span = window && (window.k >= count ? 360 : angleOf(window.k - 1, count));
  return (
    <>
      <circle className={styles.track} r={r} />
      {window && count > 0 && (
        <g
          className={styles.window}
          data-resting={window.resting || undefined}
          style={{ rotate: `${angleOf(window.start, count) - 90}deg` }}
          strokeDasharray={`${(span ?? 0) + 0.01} 720`}
        >
          <circle r={r} pathLength={360} strokeWidth={band.toFixed(2)} />
          <circle r={r} pathLength={360} strokeWidth={(band - 1).toFixed(2)} />
        </g>
      )}
    </>
  );
}
