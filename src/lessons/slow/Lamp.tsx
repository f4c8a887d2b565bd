import type { ReactElement } from "react";
import styles from "./Lamp.module.css";

const RAYS = "M0-15v3M-10.6-10.6l2.1 2.1M10.6-10.6l-2.1 2.1M-15 0h3M15 0h-3";
const GLASS = "M-4 11c0-4-5-5-5-11a9 9 0 0 1 18 0c0 6-5 7-5 11z";
/** Lamplight is the same in both themes. */
const LIGHT = { fill: "#ffcf3f", stroke: "#b98700" };

/** A heap's parity: a shining bulb when it is odd, and an empty one when it is even. */
export function Lamp({ lit }: { lit: boolean }): ReactElement {
  return (
    <svg className={styles.lamp} viewBox="-16 -16 32 34" aria-hidden="true">
      <path d={RAYS} stroke="#dba512" opacity={Number(lit)} />
      <path d={GLASS} fill="transparent" {...(lit && LIGHT)} />
      <path d="M-3.5 13.75h7M-2 16.5h4" />
    </svg>
  );
}
