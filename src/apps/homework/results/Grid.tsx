import { range } from "d3-array";
import { type ReactElement, memo } from "react";
import type { Part } from "@/solver/homework/assignment";
import { GRADES, earnsMark } from "@/solver/homework/work";
import { onKeys } from "@/kit/controls/keys";
import { classes, cssVars } from "@/kit/layout/Box";
import { Cluster } from "@/kit/layout/layout";
import { useText as useSheetText } from "../../worksheet/text";
import { GradeMark } from "../GradeMark";
import { useTeacherText, useText } from "../text";
import styles from "./Results.module.css";
import type { Row } from "./use-marks";

export type OpenAnswer = (row: Row, question: number) => void;

/** The grid is one stop for Tab, however large the class. */
const moveFocus = onKeys({
  step(across, down, { target }) {
    const cell = (target as Element).closest("td");
    const row = cell?.closest("tr");
    if (!cell || !row) return;
    const next = row.closest("table")?.rows[row.rowIndex + down]?.cells[cell.cellIndex + across];
    next?.querySelector("button")?.focus();
  },
});

const Pupil = memo(function Pupil(props: {
  row: Row;
  first: boolean;
  onOpen: OpenAnswer;
}): ReactElement {
  const { row, first, onOpen } = props;
  const t = useText();
  return (
    <tr>
      <th scope="row">{row.name}</th>
      <td className={styles.score}>
        <b>{row.score}</b>/{row.answers.length}
      </td>
      {row.answers.map(({ grade }, at) => (
        <td key={at}>
          <button
            type="button"
            tabIndex={first && at === 0 ? 0 : -1}
            aria-label={`${row.name}. ${t("graded", { number: at + 1, grade: t(`grade.${grade}`) })}`}
            onClick={() => onOpen(row, at)}
          >
            <GradeMark grade={grade} />
          </button>
        </td>
      ))}
    </tr>
  );
});

interface Props {
  readonly rows: readonly Row[];
  readonly parts: readonly Part[];
  readonly onOpen: OpenAnswer;
}

/** Pupils by questions, under the share of the class that got each right. */
export const Grid = memo(function Grid({ rows, parts, onOpen }: Props): ReactElement {
  const sheet = useSheetText();
  const t = useTeacherText();
  const pupil = useText();
  const questions = range(rows[0]?.answers.length ?? 0);
  const percent = (marks: number, each: number): number =>
    Math.round((100 * marks) / each / rows.length);
  const total = rows.reduce((sum, { score }) => sum + score, 0);
  return (
    <>
      <div className={classes("scroller", styles.sheet)}>
        <table
          className={styles.grid}
          style={cssVars({ questions: questions.length })}
          onKeyDown={moveFocus}
        >
          <thead>
            {parts.length > 1 && (
              <tr className={styles.topics}>
                <td />
                <td />
                {parts.map(({ topic, count }) => (
                  <th
                    key={topic}
                    scope="col"
                    colSpan={count}
                    style={{ gridColumn: `span ${count}` }}
                  >
                    {sheet(`topic.${topic}`)}
                  </th>
                ))}
              </tr>
            )}
            <tr>
              <th scope="col">{t("pupil")}</th>
              <th scope="col">{t("score")}</th>
              {questions.map((at) => (
                <th key={at} scope="col">
                  {at + 1}
                </th>
              ))}
            </tr>
            <tr className={styles.shares}>
              <th scope="row">{t("share.right")}</th>
              <td>{percent(total, questions.length)}%</td>
              {questions.map((at) => {
                const right = rows.filter(({ answers }) => answers[at] && earnsMark(answers[at]));
                const share = percent(right.length, 1);
                return (
                  <td key={at} data-low={share < 50 || undefined}>
                    {share}%
                  </td>
                );
              })}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, at) => (
              <Pupil key={row.code} row={row} first={at === 0} onOpen={onOpen} />
            ))}
          </tbody>
        </table>
      </div>
      <Cluster as="p" justify="start" gap={[1, 4]} className={styles.key}>
        {GRADES.map((grade) => (
          <span key={grade}>
            <GradeMark grade={grade} /> {pupil(`grade.${grade}`)}
          </span>
        ))}
        <span className="screen-only">{t("grid.about")}</span>
      </Cluster>
    </>
  );
});
