import type { CSSProperties, ReactElement } from "react";
import type { Handful } from "@/solver/games/weighted/rules";
import styles from "./Scale.module.css";
import { EMPTY, KINDS, weigh } from "./handful";
import { useText } from "./text";

interface Props {
  readonly hand: Handful;
  readonly whole: number;
  readonly most: number;
}

/** The handful laid along the weight of the whole pile, with a mark at the allowance. */
export function Scale({ hand, whole, most }: Props): ReactElement {
  const t = useText();
  const weight = weigh(hand);
  const share = (part: number): string => `${(100 * part) / Math.max(1, whole)}%`;
  return (
    <div className={styles.scale} data-over={weight > most || undefined}>
      <p className={styles.ends}>
        <span>{t.rich("scale.hand", { weight })}</span>
        <span>{t.rich("scale.pile", { weight: whole })}</span>
      </p>
      <div className={styles.beam} style={{ "--most": share(most) } as CSSProperties}>
        {KINDS.map((kind) => (
          <span
            key={kind}
            data-kind={kind}
            style={{
              width: share(weigh({ ...EMPTY, [kind]: hand[kind] })),
              backgroundSize: `${100 / Math.max(1, hand[kind])}%`,
            }}
          />
        ))}
        <p style={{ translate: most === 0 ? "0" : undefined }}>{t.rich("scale.most", { most })}</p>
      </div>
    </div>
  );
}
