import type { ReactElement } from "react";
import type { MoveQuestion } from "@/solver/worksheet/question";
import { DrawnRows } from "../drawings/DrawnRows";
import { useText } from "../text";
import { Parts } from "./Parts";
import styles from "./questions.module.css";
import { type QuestionProps, Task } from "./Task";
import { moveWords, ruleWords, workingWords } from "./wording";

export function CrossOut({ question, ...placing }: QuestionProps<MoveQuestion>): ReactElement {
  const t = useText();
  const { rules, method, cases } = question;
  const { solved } = placing;
  const task = method === "values" ? "move.sum" : "move";
  const stacked = method === "groups" || method === "values";
  const why = method === "nimSum" && rules.play === "normal" ? "normal" : method;
  return (
    <Task
      {...placing}
      title={t(`${task}.title`)}
      rule={ruleWords(t, rules)}
      ask={t(`${task}.ask`)}
      why={t(`move.why.${why}`)}
    >
      <Parts stacked={stacked}>
        {cases.map(({ heaps, moves }, index) => (
          <div key={index} className={styles.drawn}>
            <DrawnRows heaps={heaps} crossed={solved ? moves[0] : undefined} />
            {solved ? (
              <p className={styles.working}>
                {workingWords(t, method, rules, heaps)} {moveWords(t, moves)}
              </p>
            ) : (
              <div className={styles.ruled} />
            )}
          </div>
        ))}
      </Parts>
    </Task>
  );
}
