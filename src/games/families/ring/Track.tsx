import type { ReactElement } from "react";
import { colour } from "@/kit/plot/Path";
import { type Geometry, angleOf } from "./geometry";
import styles from "./Ring.module.css";

/** Its start may count past a whole turn, so that it glides the short way round. */
export interface RingWindow {
  readonly start: number;
  readonly k: number;
  readonly resting?: boolean;
}

/** The circle that the heaps stand on, and the window that slides along it. It is SVG. */
export function Track(props: { geometry: Geometry; window?: RingWindow }): ReactElement {
  const { count, radius, band } = props.geometry;
  const { start, k = 0, resting } = props.window ?? {};
  const circle = { r: radius.toFixed(2), pathLength: 360, fill: "none" };
  const [rim, inside] = resting
    ? (["line-strong", "wash"] as const)
    : (["touch", "touch-tint"] as const);
  return (
    <>
      <circle {...circle} stroke={colour("line-strong")} strokeWidth={0.5} />
      {start !== undefined && count > 0 && (
        <g
          className={styles.window}
          style={{ rotate: `${angleOf(start, count) - 90}deg` }}
          strokeLinecap="round"
          strokeDasharray={`${(k >= count ? 360 : angleOf(k - 1, count)) + 0.01} 720`}
        >
          <circle {...circle} stroke={colour(rim)} strokeWidth={band.toFixed(2)} />
          <circle {...circle} stroke={colour(inside)} strokeWidth={(band - 1).toFixed(2)} />
        </g>
      )}
    </>
  );
}
