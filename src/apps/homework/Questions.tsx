import { type ReactElement, type ReactNode, useMemo, useRef, useState } from "react";
import { questionsFor } from "@/solver/homework/assignment";
import {
  type Attempt,
  type Marked,
  type MarkedAnswer,
  type Work,
  markWork,
  withAttempt,
} from "@/solver/homework/work";
import { Button } from "@/kit/controls/Button";
import { Boundary } from "@/kit/frame/Boundary";
import host from "@/kit/frame/host.module.css";
import { classes } from "@/kit/layout/Box";
import { Cluster } from "@/kit/layout/layout";
import { AskPuzzle } from "../puzzle/AskPuzzle";
import { GradeMark } from "./GradeMark";
import styles from "./Homework.module.css";
import { useText } from "./text";

interface QuestionProps {
  readonly question: MarkedAnswer;
  readonly onAttempt: (attempt: Attempt) => void;
  readonly next: ReactNode;
}

/** A question stays live, for second tries, until it is left. From then on it shows its first answer. */
function Question({ question, onAttempt, next }: QuestionProps): ReactElement {
  const t = useText();
  const { puzzle, answer, hints, grade } = question;
  const [answeredBefore] = useState(answer.length > 0);
  return (
    <AskPuzzle
      puzzle={puzzle}
      hints={hints}
      replay={answeredBefore ? answer : undefined}
      onHint={(opened) => onAttempt({ answer: [], hints: opened })}
      onAttempt={onAttempt}
      next={next}
      note={(grade === "wrong" || grade === "shown") && t(`note.${grade}`)}
    />
  );
}

interface Props {
  readonly work: Work;
  readonly onChange: (change: (work: Work) => Work) => void;
  /** Says whose work it is. */
  readonly pupil?: ReactNode;
  /** It opens with the focus on the current question. */
  readonly focused?: boolean;
  /** What follows the last question. A preview has nothing. */
  readonly handIn?: (marked: Marked) => ReactNode;
  readonly onHandIn?: () => void;
}

/** One pupil's questions, one at a time and in any order. Give each pupil a `key`. */
export function Questions({
  work,
  onChange,
  pupil,
  focused,
  handIn,
  onHandIn,
}: Props): ReactElement {
  const t = useText();
  const [puzzles] = useState(() => questionsFor(work.assignment, work.name));
  const marked = useMemo(() => markWork(work, puzzles), [work, puzzles]);
  const { answers } = marked;
  const end = answers.length;
  const blanks = answers.flatMap(({ grade }, index) => (grade === "blank" ? [index] : []));
  const [at, setAt] = useState(blanks[0] ?? end);
  const top = useRef<HTMLDivElement>(null);

  const go = (to: number): void => {
    if (to === end) onHandIn?.();
    setAt(to);
    top.current?.scrollIntoView({ block: "nearest" });
  };
  const following = blanks.find((index) => index > at) ?? blanks[0] ?? (handIn ? end : 0);
  const question = answers[at];
  return (
    <>
      {handIn && (
        <Cluster justify="space-between" nowrap className={styles.pupil}>
          {pupil}
          {question && <Button onClick={() => go(end)}>{t("handIn")}</Button>}
        </Cluster>
      )}
      <Cluster
        justify="start"
        ref={top}
        className={styles.numbers}
        role="group"
        aria-label={t("questions")}
      >
        {answers.map(({ grade }, index) => (
          <button
            key={index}
            type="button"
            aria-label={t("graded", { number: index + 1, grade: t(`grade.${grade}`) })}
            aria-current={index === at || undefined}
            autoFocus={focused && index === at}
            onClick={() => go(index)}
          >
            <GradeMark grade={grade} blank={index + 1} />
          </button>
        ))}
      </Cluster>
      {question ? (
        <figure
          className={classes(host.figure, host.unshared)}
          aria-label={t("question", { number: at + 1, count: end })}
        >
          <Boundary>
            <Question
              key={at}
              question={question}
              onAttempt={(attempt) => onChange((stored) => withAttempt(stored, at, attempt))}
              next={
                <Button kind="primary" afterMove onClick={() => go(following)}>
                  {t(following === end ? "finish" : "next")}
                </Button>
              }
            />
          </Boundary>
        </figure>
      ) : (
        handIn?.(marked)
      )}
    </>
  );
}
