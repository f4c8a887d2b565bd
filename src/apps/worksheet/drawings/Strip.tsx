import type { ReactElement, ReactNode } from "react";
import { useText } from "../text";
import styles from "./drawings.module.css";

interface Props {
  /** The number over the first box. */
  readonly from: number;
  readonly answers: readonly ReactNode[];
  /** How many of the boxes are filled in. */
  readonly shown: number;
}

/** A number line with a box under each number. */
export function Strip({ from, answers, shown }: Props): ReactElement {
  const t = useText();
  return (
    <ul className={styles.strip}>
      {answers.map((answer, index) => (
        <li key={index}>
          {from + index}{" "}
          <b>{index < shown ? answer : <span className="visually-hidden">{t("blank")}</span>}</b>
        </li>
      ))}
    </ul>
  );
}
