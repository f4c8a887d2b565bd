import type { CSSProperties, ReactElement } from "react";
import { type Balance, isLevel, sumOfArc } from "@/solver/families/ring/shapes";
import styles from "./Scales.module.css";
import { useText } from "./text";

interface Props {
  readonly heaps: readonly number[];
  readonly balances: readonly Balance[];
}

/** Degrees: plain for a difference of one stick, and never so steep as to leave the picture. */
function tiltOf(difference: number): number {
  return Math.sign(difference) * Math.min(14, 4 + 2 * Math.abs(difference));
}

/** A seesaw for each pair of arcs, with their sums riding on its ends. */
export function Scales({ heaps, balances }: Props): ReactElement {
  const t = useText();
  return (
    <ul className={styles.scales}>
      {balances.map((balance) => {
        const [left = 0, right = 0] = balance.map((arc) => sumOfArc(heaps, arc));
        const [one = "", other = ""] = balance.map((arc) => Array.from(arc).join("+"));
        return (
          <li
            key={one}
            data-level={isLevel(heaps, balance)}
            style={{ "--tilt": `${tiltOf(right - left)}deg` } as CSSProperties}
          >
            <span className="visually-hidden">{t("scale", { one, left, other, right })}</span>
            <span className={styles.beam} aria-hidden="true">
              <b>{left}</b>
              <b>{right}</b>
            </span>
            <span className={styles.names} aria-hidden="true">
              <i>{one}</i>
              <span className={styles.pivot} />
              <i>{other}</i>
            </span>
          </li>
        );
      })}
    </ul>
  );
}
