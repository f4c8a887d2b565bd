import type { ReactElement } from "react";
import { columnsOf } from "@/solver/bundles";
import type { DigitsQuestion } from "@/solver/worksheet/question";
import type { Heaps } from "@/solver/worksheet/referee";
import { classes } from "@/kit/layout/Box";
import { useText } from "../text";
import { Cell } from "./Cell";
import { Parts } from "./Parts";
import styles from "./questions.module.css";
import { type QuestionProps, Task } from "./Task";
import { moveWords, ruleWords, workingWords } from "./wording";

/** The first `shown` lines are filled in; the nim-sum is the last line. */
function Table(props: { heaps: Heaps; roomFor: number; shown: number }): ReactElement {
  const { heaps, roomFor, shown } = props;
  const t = useText();
  const columns = columnsOf(heaps, roomFor);
  return (
    <table className={classes(styles.table, styles.digits)}>
      <thead>
        <tr>
          <th scope="col">{t("digits.row")}</th>
          {columns.map(({ size }) => (
            <th key={size} scope="col">
              {String(size)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {heaps.map((heap, row) => (
          <tr key={row}>
            <th scope="row">{heap}</th>
            {columns.map(({ size, rows }) => (
              <Cell key={size} shown={row < shown}>
                {Number(rows.includes(row))}
              </Cell>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t("digits.sum")}</th>
          {columns.map(({ size, alone }) => (
            <Cell key={size} shown={heaps.length < shown}>
              <b>{Number(alone !== undefined)}</b>
            </Cell>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

export function Digits({ question, ...placing }: QuestionProps<DigitsQuestion>): ReactElement {
  const t = useText();
  const { rules, roomFor, cases, given } = question;
  const { solved } = placing;
  return (
    <Task {...placing} title={t("digits.title")} rule={ruleWords(t, rules)} ask={t("digits.ask")}>
      <Parts>
        {cases.map(({ heaps, moves }, index) => (
          <div key={index}>
            <Table heaps={heaps} roomFor={roomFor} shown={solved ? Infinity : given} />
            {solved ? (
              <p className={styles.working}>
                {workingWords(t, "nimSum", rules, heaps)} {moveWords(t, moves)}
              </p>
            ) : (
              <>
                <p className={styles.write}>{t("digits.moves")}</p>
                <div className={styles.ruled} />
              </>
            )}
          </div>
        ))}
      </Parts>
    </Task>
  );
}
