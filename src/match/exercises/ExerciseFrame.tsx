import { type ReactElement, type ReactNode, useEffect, useSyncExternalStore } from "react";
import { $progress, remember } from "@/state/progress";
import { Button } from "@/kit/controls/Button";
import { Frame, type FrameProps } from "@/kit/frame/Frame";
import { useScope } from "@/kit/frame/scope";
import { useFigureText } from "@/kit/frame/text";
import { useGoal } from "@/kit/frame/use-goal";
import styles from "./ExerciseFrame.module.css";
import { useHints } from "./use-hints";

interface Props extends FrameProps {
  /** The question. The frame's `goal` holds the rules. */
  readonly task: ReactNode;
  readonly solved: boolean;
  /** From a nudge to the worked answer. */
  readonly hints: readonly ReactNode[];
  /** Any text that changes with the question, so that its hints close. */
  readonly question: string;
  /** Sets a new question, in fields whose role is `setup`. */
  readonly onFresh: () => void;
}

const subscribe = (listener: () => void): (() => void) => $progress.listen(listener);

/** The frame of any exercise: its question, growing hints, a fresh one, and a tick when solved. */
export function ExerciseFrame(props: Props): ReactElement {
  const { task, solved, hints, question, onFresh, goal, actions, below, ...frame } = props;
  const t = useFigureText();
  const { id, slug } = useScope();
  const help = useHints(hints, question);

  const name = `${slug ?? ""}#${id}`;
  const known = useSyncExternalStore(
    subscribe,
    () => $progress.get().solved.includes(name),
    () => false,
  );

  useGoal(solved);
  useEffect(() => {
    if (solved) remember({ solved: [name] });
  }, [solved, name]);

  return (
    <Frame
      {...frame}
      goal={
        <>
          <span
            className={styles.task}
            data-exercise=""
            data-solved={solved || undefined}
            data-ticked={solved || known || undefined}
          >
            <span className={styles.badge}>{t(solved ? "solved" : "exercise")}</span> {task}
          </span>{" "}
          {goal}
        </>
      }
      actions={
        <>
          {actions}
          {!solved && help.button}
          <Button kind={solved ? "primary" : "plain"} afterMove={solved} onClick={onFresh}>
            {t("another")}
          </Button>
        </>
      }
      below={
        <>
          {help.list}
          {below}
        </>
      }
    />
  );
}
