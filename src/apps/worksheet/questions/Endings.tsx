import type { ReactElement } from "react";
import { PLAYS } from "@/solver/ruleset";
import type { EndingsQuestion } from "@/solver/worksheet/question";
import { show } from "@/text/phrase";
import { Mark } from "../drawings/Mark";
import { useText } from "../text";
import { Cell } from "./Cell";
import styles from "./questions.module.css";
import { type QuestionProps, Task } from "./Task";

export function Endings({ question, ...placing }: QuestionProps<EndingsQuestion>): ReactElement {
  const t = useText();
  return (
    <Task
      {...placing}
      title={t("endings.title")}
      rule={t.rich("endings.rule")}
      ask={t.rich("endings.ask")}
      followUp={t("endings.when")}
      why={t.rich("endings.answer")}
    >
      <table className={styles.table}>
        <thead>
          <tr>
            <th scope="col">{t("ladder.position")}</th>
            {PLAYS.map((play) => (
              <th key={play} scope="col">
                {t(`endings.${play}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {question.cases.map((position, index) => (
            <tr key={index}>
              <th scope="row">{show(position.heaps)}</th>
              {PLAYS.map((play) => (
                <Cell key={play} shown={placing.solved}>
                  <Mark outcome={position[play]} />
                </Cell>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Task>
  );
}
