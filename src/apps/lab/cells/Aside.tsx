import type { ReactElement, ReactNode } from "react";
import styles from "./cells.module.css";

/** What a cell says in place of its result, when the cause lies outside it. */
export function Aside({ children }: { children: ReactNode }): ReactElement {
  return <p className={styles.aside}>{children}</p>;
}
