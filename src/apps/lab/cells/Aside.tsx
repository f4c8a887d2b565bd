import type { ReactElement, ReactNode } from "react";
import { Note } from "@/kit/layout/layout";
import styles from "./cells.module.css";

/** What a cell says in place of its result, when the cause lies outside it. */
export function Aside({ children }: { children: ReactNode }): ReactElement {
  return (
    <Note look="unknown" pad={4} as="p" className={styles.aside}>
      {children}
    </Note>
  );
}
