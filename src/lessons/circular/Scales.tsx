import type { ReactElement } from "react";
import { type Balance, isLevel, sumOfArc } from "@/solver/families/ring/shapes";
import { Cluster, Tiles, Token } from "@/kit/layout/layout";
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
    <Tiles
      as="ul"
      className={styles.scales}
      columns={[1, balances.length]}
      gap={[5, 4]}
      pad={[2, 1]}
    >
      {balances.map((balance) => {
        const [left = 0, right = 0] = balance.map((arc) => sumOfArc(heaps, arc));
        const [one = "", other = ""] = balance.map((arc) => Array.from(arc).join("+"));
        const level = isLevel(heaps, balance);
        const tilt = `${tiltOf(right - left)}deg`;
        return (
          <li key={one} data-level={level}>
            <span className="visually-hidden">{t("scale", { one, left, other, right })}</span>
            <Cluster className={styles.beam} vars={{ tilt }} justify="space-between" aria-hidden>
              {[left, right].map((sum, end) => (
                <Token key={end} as="b" look={level ? "P" : "N"}>
                  {sum}
                </Token>
              ))}
            </Cluster>
            <Cluster justify="space-between" align="end" gap={0} nowrap aria-hidden>
              <var>{one}</var>
              <span className={styles.pivot} />
              <var>{other}</var>
            </Cluster>
          </li>
        );
      })}
    </Tiles>
  );
}
