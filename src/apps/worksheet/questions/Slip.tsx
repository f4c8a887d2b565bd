import type { ReactElement } from "react";
import type { SlipQuestion } from "@/solver/worksheet/question";
import { show } from "@/text/phrase";
import { Mark } from "../drawings/Mark";
import { useText } from "../text";
import styles from "./Slip.module.css";
import { type QuestionProps, Task } from "./Task";
import { moveWords, ruleWords } from "./wording";

export function Slip({ question, ...placing }: QuestionProps<SlipQuestion>): ReactElement {
  const t = useText();
  const { rules, positions, slip, better } = question;
  const { solved } = placing;
  const [from = [], to = []] = positions.slice(slip).map(({ heaps }) => heaps);
  return (
    <Task
      {...placing}
      title={t("slip.title")}
      rule={ruleWords(t, rules)}
      ask={t("slip.ask")}
      followUp={t("slip.instead")}
      why={
        <>
          {t.rich("slip.answer", { from, to })} {moveWords(t, better)}
        </>
      }
    >
      <ol className={styles.game}>
        {positions.map(({ heaps, outcome }, turn) => (
          <li key={turn}>
            {turn > 0 && (
              <span className={styles.move} data-slip={(solved && turn === slip + 1) || undefined}>
                {t(turn % 2 === 1 ? "slip.first" : "slip.second")}
                <svg viewBox="0 0 32 8" aria-hidden="true">
                  <path d="M1 4h30m-4-3l4 3l-4 3" />
                </svg>
              </span>
            )}
            <b>
              {show(heaps)}
              {solved && turn < positions.length - 1 && <Mark outcome={outcome} />}
            </b>
          </li>
        ))}
      </ol>
    </Task>
  );
}
