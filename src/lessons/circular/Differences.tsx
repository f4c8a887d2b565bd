import type { CSSProperties, ReactElement } from "react";
import { withMinus } from "@/text/phrase";
import styles from "./Differences.module.css";
import { oppositesOf } from "./opposites";
import { useText } from "./text";

interface Props {
  readonly heaps: readonly number[];
  /** How far each line runs on either side of 0. */
  readonly reach: number;
}

/** Each difference as a bead on its own number line, so that agreeing is standing in a column. */
export function Differences({ heaps, reach }: Props): ReactElement {
  const t = useText();
  const pairs = oppositesOf(heaps);
  const agree = new Set(pairs.map(({ difference }) => difference)).size === 1;
  return (
    <div
      className={styles.differences}
      data-agree={agree}
      style={{ "--reach": reach } as CSSProperties}
    >
      <ul>
        {pairs.map(({ one, other, difference }) => (
          <li key={one} style={{ "--at": difference } as CSSProperties}>
            <span className="visually-hidden">
              {t("differences.is", { one, other, difference: withMinus(difference) })}
            </span>
            <span className={styles.names} aria-hidden="true">
              <span>{t("differences.lower", { heap: one.toUpperCase() })}</span>
              <i>{`${one} − ${other}`}</i>
              <span>{t("differences.raise", { heap: other.toUpperCase() })}</span>
            </span>
            <span className={styles.line} aria-hidden="true">
              <b>{withMinus(difference)}</b>
            </span>
          </li>
        ))}
      </ul>
      <div className={styles.axis} aria-hidden="true">
        {[-reach, 0, reach].map((mark, index) => (
          <span key={index}>{withMinus(mark)}</span>
        ))}
      </div>
    </div>
  );
}
