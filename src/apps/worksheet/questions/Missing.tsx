import type { ReactElement } from "react";
import type { MissingQuestion } from "@/solver/worksheet/question";
import { show } from "@/text/phrase";
import { useText } from "../text";
import { Parts } from "./Parts";
import styles from "./questions.module.css";
import { type QuestionProps, Task } from "./Task";
import { ruleWords, workingWords } from "./wording";

export function Missing({ question, ...placing }: QuestionProps<MissingQuestion>): ReactElement {
  const t = useText();
  const { rules, method, cases } = question;
  const { solved } = placing;
  return (
    <Task
      {...placing}
      title={t("missing.title")}
      rule={ruleWords(t, rules)}
      ask={t.rich("missing.ask")}
      followUp={t("missing.explain")}
      why={t("missing.answer")}
    >
      <Parts>
        {cases.map(({ heaps, row }, index) => (
          <div key={index}>
            <p className={styles.lacking}>
              {show(heaps)},{" "}
              <b>{solved ? row : <span className="visually-hidden">{t("blank")}</span>}</b>
            </p>
            {solved && <p className={styles.working}>{workingWords(t, method, rules, heaps)}</p>}
          </div>
        ))}
      </Parts>
    </Task>
  );
}
