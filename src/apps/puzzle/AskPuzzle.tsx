import { type ReactElement, type ReactNode, useState } from "react";
import { mark } from "@/solver/puzzles/marking";
import { misconceptionIn } from "@/solver/puzzles/misconceptions";
import type { Answer, Puzzle } from "@/solver/puzzles/puzzle";
import { spendPress } from "@/kit/boards/double-press";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { useFigureText } from "@/kit/frame/text";
import { Note } from "@/kit/layout/layout";
import hintStyles from "@/match/exercises/hints.module.css";
import { MarksView } from "./MarksView";
import { MexView } from "./MexView";
import { MoveView } from "./MoveView";
import styles from "./puzzle.module.css";
import { SlipView } from "./SlipView";
import { SumView } from "./SumView";
import { useText } from "./text";
import type { Parts, ViewProps } from "./view";

export interface FirstAttempt {
  readonly answer: Answer;
  readonly right: boolean;
  /** How many hints were open by then. The last of two gives the answer. */
  readonly hints: number;
}

interface Props {
  readonly puzzle: Puzzle;
  /** Called once, when the first answer is complete. Nothing takes that answer back. */
  readonly onAttempt?: (attempt: FirstAttempt) => void;
  /** Called as each hint is opened before then, so that a reload need not forget it. */
  readonly onHint?: (hints: number) => void;
  /** The hints opened on an earlier visit. */
  readonly hints?: number;
  /** Shows this answer and its marking, and takes no other. */
  readonly replay?: Answer;
  /** The way on, offered once there has been an attempt. */
  readonly next?: ReactNode;
  /** Stands under the frame's own words. */
  readonly note?: ReactNode;
}

function View({ puzzle, ...props }: ViewProps<Puzzle>): ReactElement {
  switch (puzzle.kind) {
    case "move":
    case "game":
      return <MoveView puzzle={puzzle} {...props} />;
    case "sum":
    case "bundles":
    case "missing":
      return <SumView puzzle={puzzle} {...props} />;
    case "mex":
      return <MexView puzzle={puzzle} {...props} />;
    case "slip":
      return <SlipView puzzle={puzzle} {...props} />;
    default:
      return <MarksView puzzle={puzzle} {...props} />;
  }
}

/** Asks any puzzle on a live board. Give each puzzle its own `key`. */
export function AskPuzzle(props: Props): ReactElement {
  const { puzzle, onAttempt, onHint, replay, next, note } = props;
  const t = useText();
  const figure = useFigureText();
  const [given, setGiven] = useState<Answer>([]);
  const [attempted, setAttempted] = useState(false);
  const [opened, setOpened] = useState(props.hints ?? 0);
  const answer = replay ?? given;
  const right = mark(puzzle, answer);
  const live = replay === undefined;
  // Every other kind shows its solution as it is marked.
  const mayRetry = live && right === false && (puzzle.kind === "move" || puzzle.kind === "game");
  const misconception = misconceptionIn(puzzle, answer);

  const onAnswer = (longer: Answer): void => {
    spendPress();
    setGiven(longer);
    const verdict = mark(puzzle, longer);
    if (attempted || verdict === undefined) return;
    setAttempted(true);
    onAttempt?.({ answer: longer, right: verdict, hints: opened });
  };
  const openHint = (): void => {
    setOpened(opened + 1);
    if (!attempted) onHint?.(opened + 1);
  };

  const frame = ({
    task,
    rule,
    ending,
    status,
    actions,
    hints,
    why,
    children,
  }: Parts): ReactElement => {
    const solving = live && (right === undefined || mayRetry);
    const verdict = right ? "right" : "wrong";
    return (
      <Frame
        goal={
          <>
            <span className={styles.task}>{task}</span> {rule}
          </>
        }
        ending={ending}
        verdict={right === undefined ? undefined : verdict}
        status={
          <>
            {right !== undefined && t.rich(verdict)}{" "}
            {live || answer.length > 0 ? status : t("unanswered")}
          </>
        }
        onReset={false}
        actions={
          <>
            {live && right === undefined && actions}
            {mayRetry && (
              <Button afterMove onClick={() => setGiven([])}>
                {figure("tryAgain")}
              </Button>
            )}
            {solving && opened < hints.length && (
              <Button kind="quiet" onClick={openHint}>
                {figure(opened < hints.length - 1 ? "hint" : "showAnswer")}
              </Button>
            )}
            {(!live || right !== undefined) && next}
          </>
        }
        below={
          <>
            {note && <Note>{note}</Note>}
            {misconception && <p data-misconception={misconception}>{t.rich(misconception)}</p>}
            {solving && opened > 0 && (
              <ol className={hintStyles.hints} aria-live="polite">
                {hints.slice(0, opened).map((hint, index) => (
                  <li key={index}>{hint}</li>
                ))}
              </ol>
            )}
            {!solving && why}
          </>
        }
      >
        {children}
      </Frame>
    );
  };

  return (
    <View
      puzzle={puzzle}
      answer={answer}
      open={live && right === undefined}
      onAnswer={onAnswer}
      frame={frame}
    />
  );
}
