import { type ReactElement, useId, useMemo } from "react";
import { createPortal } from "react-dom";
import { Button } from "@/kit/controls/Button";
import { Boundary } from "@/kit/frame/Boundary";
import host from "@/kit/frame/host.module.css";
import { ScopeContext, useScope } from "@/kit/frame/scope";
import { classes } from "@/kit/layout/Box";
import { Cluster, Stack } from "@/kit/layout/layout";
import { AskPuzzle } from "../../puzzle/AskPuzzle";
import { GradeMark } from "../GradeMark";
import shared from "../Homework.module.css";
import { useTeacherText, useText } from "../text";
import { aboutPupil } from "./about-pupil";
import type { OpenAnswer } from "./Grid";
import styles from "./Results.module.css";
import type { Row } from "./use-marks";

interface Props {
  readonly row: Row;
  readonly question: number;
  readonly onOpen: OpenAnswer;
  readonly onClose: () => void;
}

function show(dialog: HTMLDialogElement | null): void {
  if (dialog?.open === false) dialog.showModal();
}

/** One pupil's answers, each on the board that they saw. */
export function Replay({ row, question, onOpen, onClose }: Props): ReactElement {
  const t = useTeacherText();
  const pupil = useText();
  const title = useId();
  const scope = useScope();
  const named = useMemo(
    () => ({ ...scope, speak: aboutPupil(row.name, scope.locale) }),
    [scope, row.name],
  );
  const shown = row.answers[question];
  const graded = (at: number): string =>
    pupil("graded", { number: at + 1, grade: pupil(`grade.${row.answers[at]?.grade ?? "blank"}`) });
  // Outside the page's own care of the focus, so that closing returns it to the square.
  return createPortal(
    <dialog
      ref={show}
      className={styles.replay}
      aria-labelledby={title}
      onClose={onClose}
      onClick={({ target, currentTarget }) => target === currentTarget && currentTarget.close()}
    >
      <Stack className={classes(host.fieldset, shared.section)}>
        <form method="dialog">
          <Cluster justify="space-between" nowrap className={shared.pupil}>
            <h2 id={title}>{row.name}</h2>
            <Button kind="quiet" type="submit">
              {t("close")}
            </Button>
          </Cluster>
        </form>
        <Cluster justify="start" className={shared.numbers}>
          {row.answers.map(({ grade }, at) => (
            <button
              key={at}
              type="button"
              aria-label={graded(at)}
              aria-current={at === question || undefined}
              onClick={() => onOpen(row, at)}
            >
              <GradeMark grade={grade} />
            </button>
          ))}
        </Cluster>
        <p className={shared.quiet} aria-live="polite">
          {graded(question)}. {t("hints", { count: shown?.hints ?? 0 })}
        </p>
        {/* A pupil can open their own hand-in here, so a question that is still open keeps its answer. */}
        {shown && shown.grade !== "blank" && (
          <figure className={classes(host.figure, host.unshared)} aria-label={t("replay")}>
            <Boundary key={question}>
              <ScopeContext value={named}>
                <AskPuzzle puzzle={shown.puzzle} replay={shown.answer} />
              </ScopeContext>
            </Boundary>
          </figure>
        )}
      </Stack>
    </dialog>,
    document.body,
  );
}
