import type { CSSProperties, ReactElement } from "react";
import { totalWeight, weightLimit, weightTaken } from "@/solver/games/josephus/weights";
import type { Rows, Take } from "@/solver/rows";
import styles from "./Scale.module.css";
import { useText } from "./text";
import { signed } from "./words";

interface Props {
  readonly position: Rows;
  readonly start: Rows;
  readonly hand: Take;
}

/** A line of weights. The hand is a bar from 0, and it must end outside the hatching. */
export function Scale({ position, start, hand }: Props): ReactElement {
  const t = useText();
  const [stones = 0, balloons = 0] = start.heaps;
  const [least, most] = [weightTaken({ row: 1, take: balloons }) - 1, stones + 1];
  const at = (weight: number): string => `${(100 * (weight - least)) / (most - least)}%`;
  const [total, limit, weight] = [totalWeight(position), weightLimit(position), weightTaken(hand)];
  const marks = {
    "--zero": at(0),
    "--total": at(total),
    "--limit": at(limit),
    "--from": at(Math.min(0, weight)),
    "--to": at(Math.max(0, weight)),
    "--pieces": Math.max(1, hand.take),
  };
  return (
    <div className={styles.scale} style={marks as CSSProperties}>
      <p className={styles.total}>{t.rich("scale.total", { total: signed(total) })}</p>
      <div className={styles.beam} aria-hidden="true">
        <span className={styles.barred} />
        <span className={styles.hand} data-over={weight > limit || undefined} />
        <span className={styles.zero}>0</span>
      </div>
      <p className={styles.limit}>{t.rich("scale.limit", { limit: signed(limit) })}</p>
    </div>
  );
}
