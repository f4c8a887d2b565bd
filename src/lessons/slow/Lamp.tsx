import type { ReactElement, ReactNode } from "react";
import styles from "./Lamp.module.css";

/** A heap's parity: a shining bulb when it is odd, and an empty one when it is even. */
export function Lamp({ lit, children }: { lit: boolean; children?: ReactNode }): ReactElement {
  return (
    <span className={styles.lamp} data-lit={lit || undefined} aria-hidden="true">
      <svg viewBox="-16 -16 32 34">
        <path
          className={styles.rays}
          d="M0-15v3M-10.6-10.6l2.1 2.1M10.6-10.6l-2.1 2.1M-15 0h3M15 0h-3"
        />
        <path className={styles.glass} d="M-4 11c0-4-5-5-5-11a9 9 0 0 1 18 0c0 6-5 7-5 11z" />
        <path d="M-3.5 13.75h7M-2 16.5h4" />
      </svg>
      {children}
    </span>
  );
}
