import { cumsum, sum } from "d3-array";
import { scaleLinear } from "d3-scale";
import type { ReactElement, ReactNode } from "react";
import { cssVars } from "@/kit/layout/Box";
import { Note, Token } from "@/kit/layout/layout";
import { percent } from "@/kit/plot/scales";
import styles from "./Scale.module.css";

interface Mark {
  readonly weight: number;
  readonly text: ReactNode;
}

interface Props {
  readonly domain: readonly [least: number, most: number];
  /** The weight of each piece in the hand. */
  readonly hand: readonly number[];
  readonly limit: Mark;
  readonly total?: Mark;
}

/** A line of weights. The hand is laid along it from 0, and must end outside the hatching. */
export function Scale({ domain, hand, limit, total }: Props): ReactElement {
  const scale = scaleLinear(domain, [0, 100]);
  const at = (weight: number): string => percent(scale(weight));
  const tag = ({ weight, text }: Mark): ReactElement => (
    <Note className={styles.tag} vars={{ at: at(weight) }}>
      {text}
    </Note>
  );
  const over = hand.length > 0 && sum(hand) > limit.weight;
  return (
    <div>
      {total && tag(total)}
      <div className={styles.beam} data-over={over || undefined} aria-hidden="true">
        <span className={styles.barred} style={{ left: at(limit.weight) }} />
        {Array.from(cumsum(hand), (end, index) => {
          const ends = [end, end - (hand[index] ?? 0)];
          const place = cssVars({ from: at(Math.min(...ends)), to: at(Math.max(...ends)) });
          return <span key={index} className={styles.piece} style={place} data-motion="appear" />;
        })}
        {total && <span className={styles.pointer} style={{ left: at(total.weight) }} />}
        {domain[0] < 0 && (
          <Token look="outline" size="xs" className={styles.zero} style={{ left: at(0) }}>
            0
          </Token>
        )}
      </div>
      {tag(limit)}
    </div>
  );
}
