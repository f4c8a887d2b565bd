import type { ReactElement } from "react";
import type { RookQuestion } from "@/solver/worksheet/question";
import { RookBoard } from "../drawings/RookBoard";
import { letterOf, useText } from "../text";
import styles from "./questions.module.css";
import { type QuestionProps, Task } from "./Task";

export function Rook({ question, ...placing }: QuestionProps<RookQuestion>): ReactElement {
  const t = useText();
  return (
    <Task {...placing} title={t("rook.title")} rule={t.rich("rook.rule")} ask={t.rich("rook.ask")}>
      <div className={styles.beside}>
        <RookBoard question={question} solved={placing.solved} />
        {placing.solved ? (
          <div>
            {question.cases.map(({ heaps, moves: [move] }, index) => (
              <p key={index}>
                {t.rich("rook.at", { letter: letterOf(index), heaps })}{" "}
                {move ? t.rich("rook.move", { leaves: move.leaves }) : t.rich("answer.none")}
              </p>
            ))}
            <p>{t("rook.answer")}</p>
          </div>
        ) : (
          <div>
            <p>{t("rook.same")}</p>
            <div className={styles.ruled} />
            <div className={styles.ruled} />
            <div className={styles.ruled} />
          </div>
        )}
      </div>
    </Task>
  );
}
