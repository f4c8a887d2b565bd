import { type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { undoably } from "@/state/undo";
import type { Play } from "@/solver/ruleset";
import { Button } from "../controls/Button";
import styles from "./Frame.module.css";
import { keepFocus } from "./keep-focus";
import { Menu } from "./Menu";
import { pinFooter } from "./pin-footer";
import { resetFigure, useChanged, useResets } from "./reset";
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
  /** Who is playing, above the drawing. */
  readonly sides?: ReactNode;
  /** Misère play gives the drawing a table of its own. */
  readonly ending?: Play;
  /** How an answer or a game has turned out. It colours and marks the status. */
  readonly verdict?: "right" | "wrong" | "won" | "lost";
  /**
   * The buttons that move things on, of which one may be `primary`. An inactive one is not shown.
   * While one with `data-confirm` is, the footer stays on the screen.
   */
  readonly actions?: ReactNode;
  /** Takes back one step. Without it, Undo shows only when it can bring back discarded work. */
  readonly undo?: Undo;
  /** Whether the reader has begun anew, where `undo` does not tell. */
  readonly begun?: boolean;
  /** Replaces what Reset does; `false` for a figure with nothing to reset. */
  readonly onReset?: (() => void) | false;
  /** A match or an exercise: a lesson read step by step waits for an attempt at it. */
  readonly isTask?: boolean;
  /** Switches for the corner menu. */
  readonly menu?: ReactNode;
  /** Buttons for the corner menu. Reset then stays there with them. */
  readonly commands?: ReactNode;
  /** Buttons for the corner menu that lead to other pages. */
  readonly links?: ReactNode;
  /** Hints and working. They open under the tools, so the drawing never moves. */
  readonly below?: ReactNode;
}

/** A figure outlasts its frame, which may be swapped for another. */
function keepFocusAround(frame: HTMLElement | null): void {
  keepFocus(frame?.closest("figure") ?? frame);
}

/** The card that every figure stands in. Its controls are disabled until they work. */
export function Frame(props: FrameProps): ReactElement {
  const { goal, status, children, controls, actions, onReset, verdict, commands } = props;
  const t = useFigureText();
  const scope = useScope();
  const live = useLive();
  const [asked, setAsked] = useState(false);
  // Remounting the drawing clears whatever it holds outside the URL, such as half-typed text.
  const resets = useResets();
  const undo = useUndo(props.undo, props.begun);
  const covered = scope.spoils === true && !asked;
  const changed = useChanged();
  const reset = onReset !== false && (
    <Button kind="quiet" onClick={() => undoably(scope.id, onReset ?? (() => resetFigure(scope)))}>
      {t("reset")}
    </Button>
  );
  // A verdict brings its own way on. The menu keeps Reset for what the URL does not hold.
  const offersReset = !verdict && !commands && (onReset ? props.undo?.possible : changed);

  const stage = useRef<HTMLDivElement>(null);
  const footer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (footer.current && stage.current) pinFooter(footer.current, stage.current);
  });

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
      data-ending={props.ending}
      data-result={verdict}
    >
      {covered && (
        <div className={styles.cover}>
          <p>{t("covered")}</p>
          <Button onClick={() => setAsked(true)}>{t("uncover")}</Button>
        </div>
      )}
      <p className={styles.goal}>{goal}</p>
      {controls && <div className={styles.controls}>{controls}</div>}
      <div ref={stage} className={styles.stage} key={resets} data-stage="">
        {props.sides}
        {children}
      </div>
      <div ref={footer} className={styles.footer}>
        <p className={styles.status} role="status">
          {status}
        </p>
        <div className={styles.buttons}>
          <div className={styles.actions}>{actions}</div>
          <div className={styles.tools}>
            {undo?.possible && (
              <Button kind="quiet" data-undo="" onClick={undo.run}>
                {t("undo")}
              </Button>
            )}
            {offersReset && reset}
          </div>
        </div>
      </div>
      <div className={styles.below}>{props.below}</div>
      <Menu switches={props.menu}>
        {commands}
        {!offersReset && reset}
        {props.links}
      </Menu>
    </fieldset>
  );
}
