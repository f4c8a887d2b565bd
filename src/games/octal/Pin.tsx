import { type ReactElement, createContext, useContext } from "react";
import { Token } from "@/kit/layout/layout";
import type { Standing } from "./Board";
import styles from "./Pin.module.css";

/** What a row of each length is worth, while the values are on show. */
export const RowValues = createContext<((size: number) => number) | undefined>(undefined);

/** A bowling pin. The one in the middle of a row holds up the row's value. */
export function Pin({ state, size, index }: Standing): ReactElement {
  const worth = useContext(RowValues);
  return (
    <span className={styles.pin} data-state={state} data-valued={worth && ""}>
      <svg viewBox="-10 0 20 50" aria-hidden="true">
        <path d="M0 1c7 0 5 8 3.5 13S9 25 9 33s-3 13-4 16H-5c-1-3-4-8-4-16s7-14 5.5-19S-7 1 0 1z" />
        <path d="M-3.4 13.5h6.8M-3.6 17.5h7.2" stroke="var(--head)" strokeWidth="2" />
      </svg>
      {worth && size > 0 && index === Math.floor((size - 1) / 2) && (
        <Token key={size} className={styles.value} look="wood" vars={{ off: size % 2 ? 0 : 0.5 }}>
          {worth(size)}
        </Token>
      )}
    </span>
  );
}
