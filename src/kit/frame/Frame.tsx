import { type ReactElement, type ReactNode, useState } from "react";
import { undoably } from "@/state/undo";
import { Button } from "../controls/Button";
import styles from "./Frame.module.css";
import { keepFocus } from "./keep-focus";
import { Menu } from "./Menu";
import { resetFigure, useResets } from "./reset";
import { useScope } from "./scope";
import { useFigureText } from "./text";
import { useLive } from "./use-live";
import { type Undo, useUndo } from "./use-undo";

export interface FrameProps {
  /** The rules in force, or the task. */
  readonly goal: ReactNode;
  /** What just happened and what to do next. Screen readers hear each change. */
  readonly status: ReactNode;
  /** The drawing. */
  readonly children: ReactNode;
  /** Switches above the drawing. */
  readonly controls?: ReactNode;
  /** The buttons that move things on. */
  readonly actions?: ReactNode;
  /** Takes back one step. Without it, Undo shows only when it can bring back discarded work. */
  readonly undo?: Undo;
  /** Whether the reader has begun anew, where `undo` does not tell. */
  readonly begun?: boolean;
  /** Replaces what Reset does; `false` for a figure with nothing to reset. */
  readonly onReset?: (() => void) | false;
  /** A match or an exercise: a lesson read step by step waits for an attempt at it. */
  readonly isTask?: boolean;
  /** Options for the More menu. */
  readonly menu?: ReactNode;
  /** Hints and working. They open under the tools, so the drawing never moves. */
  readonly below?: ReactNode;
}

/** A figure outlasts its frame, which may be swapped for another. */
function keepFocusAround(frame: HTMLElement | null): void {
  keepFocus(frame?.closest("figure") ?? frame);
}

/** The card that every figure stands in. Its controls are disabled until they work. */
export function Frame(props: FrameProps): ReactElement {
  const { goal, status, children, controls, actions, onReset, menu, below } = props;
  const t = useFigureText();
  const scope = useScope();
  const live = useLive();
  const [asked, setAsked] = useState(false);
  // Remounting the drawing clears whatever it holds outside the URL, such as half-typed text.
  const resets = useResets();
  const undo = useUndo(props.undo, props.begun);
  const covered = scope.spoils === true && !asked;

  return (
    <fieldset
      ref={keepFocusAround}
      className={styles.frame}
      role="none"
      disabled={!live}
      data-frame=""
      data-task={props.isTask}
      data-live={live || undefined}
      data-covered={covered || undefined}
    >
      {covered && (
        <div className={styles.cover}>
          <p>{t("covered")}</p>
          <Button onClick={() => setAsked(true)}>{t("uncover")}</Button>
        </div>
      )}
      <p className={styles.goal}>{goal}</p>
      {controls && <div className={styles.controls}>{controls}</div>}
      <div className={styles.stage} key={resets} data-stage="">
        {children}
      </div>
      <div className={styles.footer}>
        <p className={styles.status} role="status">
          {status}
        </p>
        <div className={styles.buttons}>
          <div className={styles.actions}>{actions}</div>
          <div className={styles.tools}>
            {undo && (
              <Button kind="quiet" data-undo="" inactive={!undo.possible} onClick={undo.run}>
                {t("undo")}
              </Button>
            )}
            {onReset !== false && (
              <Button
                kind="quiet"
                onClick={() => undoably(scope.id, onReset ?? (() => resetFigure(scope)))}
              >
                {t("reset")}
              </Button>
            )}
            <Menu>{menu}</Menu>
          </div>
        </div>
      </div>
      <div className={styles.below}>{below}</div>
    </fieldset>
  );
}
