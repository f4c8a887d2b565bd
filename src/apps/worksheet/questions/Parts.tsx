import type { ReactElement, ReactNode } from "react";
import { letterOf, useText } from "../text";
import styles from "./questions.module.css";

interface Props {
  readonly children: readonly ReactNode[];
  /** One above another, for parts too wide to stand side by side. */
  readonly stacked?: boolean;
}

/** The parts of a question, lettered. */
export function Parts({ children, stacked = false }: Props): ReactElement {
  const t = useText();
  return (
    <ol className={styles.parts} data-stacked={stacked || undefined}>
      {children.map((part, index) => (
        <li key={index}>
          <span>{t("part", { letter: letterOf(index) })}</span>
          <div>{part}</div>
        </li>
      ))}
    </ol>
  );
}
