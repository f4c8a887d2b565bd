import type { ReactElement, ReactNode } from "react";
import { useText } from "../text";
import styles from "./questions.module.css";

/** A cell of a table that the pupil fills in, unless its answer is `shown`. */
export function Cell({ shown, children }: { shown: boolean; children: ReactNode }): ReactElement {
  const t = useText();
  return (
    <td className={styles.cell}>
      {shown ? children : <span className="visually-hidden">{t("blank")}</span>}
    </td>
  );
}
