import type { ReactElement } from "react";
import type { OpeningQuestion } from "@/solver/worksheet/question";
import { classes } from "@/kit/layout/Box";
import { useText } from "../text";
import { Cell } from "./Cell";
import styles from "./questions.module.css";
import { type QuestionProps, Task } from "./Task";
import { workingWords } from "./wording";

const COLUMNS = ["sticks", "limit", "ending", "working", "who", "move"] as const;

export function Opening({ question, ...placing }: QuestionProps<OpeningQuestion>): ReactElement {
  const t = useText();
  const { solved } = placing;
  return (
    <Task
      {...placing}
      title={t("opening.title")}
      rule={t.rich("opening.rule")}
      ask={t("opening.ask")}
      why={t("opening.why")}
    >
      <table className={classes(styles.table, styles.opening)}>
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {t(`opening.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {question.cases.map(({ heaps, rules, moves: [move] }, index) => (
            <tr key={index}>
              <th scope="row">{heaps}</th>
              <td>{t("opening.range", { max: rules.max })}</td>
              <td>{t(`opening.${rules.play}`)}</td>
              <Cell shown={solved}>{workingWords(t, "groups", rules, heaps)}</Cell>
              <Cell shown={solved}>
                <b>{t(move ? "opening.first" : "opening.second")}</b>
              </Cell>
              <Cell shown={solved}>
                <b>{move?.take ?? "–"}</b>
              </Cell>
            </tr>
          ))}
        </tbody>
      </table>
    </Task>
  );
}
