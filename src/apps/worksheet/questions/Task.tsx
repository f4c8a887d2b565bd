import type { ReactElement, ReactNode } from "react";
import styles from "./questions.module.css";

/** Where a question stands, and whether this is the key to it. */
export interface Placing {
  readonly id: string;
  readonly number: number;
  readonly solved: boolean;
}

export type QuestionProps<Q> = Placing & { readonly question: Q };

interface Props extends Placing {
  readonly title: string;
  readonly rule: ReactNode;
  /** What to do. The key leaves it out. */
  readonly ask: ReactNode;
  readonly children: ReactNode;
  /** A last question, with a line to answer it on. */
  readonly followUp?: string;
  /** What the key says in its place. */
  readonly why?: ReactNode;
}

/** What every question has: a number, a title, the rules in force, and a task. */
export function Task(props: Props): ReactElement {
  const { id, number, solved, title, rule, ask, children, followUp, why } = props;
  return (
    <div className={styles.task} data-question="">
      <div className={styles.heading}>
        <h3 id={id}>
          <span>{number}</span> {title}
        </h3>
        <p>{rule}</p>
      </div>
      {!solved && <p>{ask}</p>}
      {children}
      {solved ? why && <p>{why}</p> : followUp && <p className={styles.write}>{followUp}</p>}
    </div>
  );
}
