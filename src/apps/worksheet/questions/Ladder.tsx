import type { ReactElement } from "react";
import type { LadderQuestion } from "@/solver/worksheet/question";
import { show } from "@/text/phrase";
import { classes } from "@/kit/layout/Box";
import { Mark } from "../drawings/Mark";
import { useText } from "../text";
import { Cell } from "./Cell";
import styles from "./questions.module.css";
import { type QuestionProps, Task } from "./Task";
import { ruleWords } from "./wording";

export function Ladder({ question, ...placing }: QuestionProps<LadderQuestion>): ReactElement {
  const t = useText();
  const { rules, rungs, given } = question;
  const shown = placing.solved ? rungs.length : given;
  return (
    <Task
      {...placing}
      title={t("ladder.title")}
      rule={ruleWords(t, rules)}
      ask={t.rich("ladder.ask", { start: rungs.at(-1)?.heaps ?? [] })}
      why={t.rich("ladder.why")}
    >
      <table className={classes(styles.table, styles.ladder)}>
        <thead>
          <tr>
            <th scope="col">{t("ladder.position")}</th>
            <th scope="col">{t("ladder.options")}</th>
            <th scope="col">{t("ladder.mark")}</th>
          </tr>
        </thead>
        <tbody>
          {rungs.map(({ heaps, outcome, options }, index) => (
            <tr key={index}>
              <th scope="row">{show(heaps)}</th>
              <Cell shown={index < shown}>
                <ul>
                  {options.map((option, at) => (
                    <li key={at} className={option.outcome === "P" ? "lose" : undefined}>
                      {show(option.heaps) || t("ladder.nothing")}
                    </li>
                  ))}
                </ul>
              </Cell>
              <Cell shown={index < shown}>
                <Mark outcome={outcome} />
              </Cell>
            </tr>
          ))}
        </tbody>
      </table>
    </Task>
  );
}
