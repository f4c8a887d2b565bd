import type { ReactElement, ReactNode } from "react";
import { WIDTH } from "./geometry";
import styles from "./Sheet.module.css";

/** A drawing taller than this is enlarged less, so that a laptop shows it with its buttons. */
const TALL = 350;

interface Props {
  readonly height: number;
  /** The drawing in words. */
  readonly label: string;
  readonly children: ReactNode;
  /** Controls that lie over the drawing. */
  readonly over?: ReactNode;
  readonly under?: ReactNode;
  /** Stands beside the drawing, or above it on a phone. */
  readonly aside: ReactNode;
  /** On a phone it goes under the drawing instead, near the buttons. */
  readonly asideLast?: boolean;
}

export function Sheet({
  height,
  label,
  children,
  over,
  under,
  aside,
  asideLast,
}: Props): ReactElement {
  return (
    <div className={styles.sheet} data-tall={height > TALL || undefined}>
      <div className={styles.aside} data-last={asideLast === true || undefined}>
        {aside}
      </div>
      <div>
        <div className={styles.drawing}>
          <svg viewBox={`0 0 ${WIDTH} ${height}`} role="img" aria-label={label}>
            {children}
          </svg>
          {over}
        </div>
        {under && <div className={styles.under}>{under}</div>}
      </div>
    </div>
  );
}

/** Running counts, each under its name. */
export function Tallies({ counts }: { counts: readonly [string, number][] }): ReactElement {
  return (
    <dl className={styles.tallies}>
      {counts.map(([name, count]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{count}</dd>
        </div>
      ))}
    </dl>
  );
}
