import { type ReactElement, useState } from "react";
import { $practice, addAttempts, refreshPractice } from "@/state/practice";
import { Button } from "@/kit/controls/Button";
import { Cluster } from "@/kit/layout/layout";
import { AskPuzzle } from "../puzzle/AskPuzzle";
import { DAY_MS, returnsOf } from "./calendar";
import { MASTERY, RUN, levelAt, stepOn } from "./ladder";
import styles from "./Practice.module.css";
import { type History, type Round, type Wish, attemptAt } from "./rounds";
import { sectionOf } from "./sections";
import { Steps } from "./Steps";
import { useText } from "./text";
import { useDates } from "./use-dates";

interface Props {
  readonly round: Round;
  readonly history: History;
  readonly root: string;
  /** Sets another puzzle: of the same sort, unless it is given a wish. */
  readonly onNext: (wish?: Wish) => void;
}

/** One puzzle, with what it counts towards. */
export function Session({ round, history, root, onNext }: Props): ReactElement {
  const t = useText();
  const dates = useDates();
  const { source, name, puzzle, skill } = round;
  const { attempts, games, today } = history;
  const [result, setResult] = useState<"right" | "missed" | "helped" | "again">();
  const step = skill ? stepOn(skill, attempts) : 0;
  const [stepBefore] = useState(step);
  const climbing = source === skill;
  const passed = result === "right" && step > stepBefore && step % RUN === 0;

  const keep = (outcome: "right" | "missed" | "helped"): void => {
    if (result) return;
    refreshPractice();
    const first = attemptAt(round, outcome === "right", $practice.get().attempts, Date.now());
    addAttempts(first);
    setResult(first.length > 0 ? outcome : "again");
  };

  const earlier = source === "daily" && attempts.find((attempt) => attempt.puzzle === name);
  const note = (): string | undefined => {
    if (result === "again" || (!result && earlier)) {
      return t(earlier ? (earlier.right ? "daily.solved" : "daily.tried") : "note.again");
    }
    if (result !== "right") return result && t(`note.${result}`);
    if (source === "daily") return t("daily.right");
    if (!climbing) {
      const back = returnsOf(attempts, games).find((each) => each.name === name);
      return back ? t("note.once", { days: back.day - today }) : t("note.cleared");
    }
    if (step === MASTERY)
      return passed ? t("note.mastered", { skill: t(`skill.${skill}`) }) : undefined;
    const level = t(levelAt(step));
    return passed
      ? t("note.passed", { level })
      : t("note.right", { count: RUN - (step % RUN), level });
  };
  const movesOn = source === "daily" || (passed && step === MASTERY);
  const title =
    source === "daily"
      ? t("daily")
      : skill
        ? t(`skill.${skill}`)
        : t(name.startsWith("daily") ? "daily" : "slip");
  const words = note();

  return (
    <>
      <Cluster justify="start" gap={[0, 2]} className={styles.heading}>
        <h2>{title}</h2>
        <span>
          {source === "daily" && dates.long.format(today * DAY_MS)}
          {source === "due" && t("due.again")}
          {climbing && t(step < MASTERY ? levelAt(step) : "mastered")}
        </span>
        {climbing && <Steps step={step} />}
      </Cluster>
      <AskPuzzle
        puzzle={puzzle}
        onHint={() => keep("helped")}
        onAttempt={({ right }) => keep(right ? "right" : "missed")}
        next={
          <Button kind="primary" afterMove onClick={() => onNext(movesOn ? "due" : undefined)}>
            {t(movesOn && climbing ? "nextSkill" : "next")}
          </Button>
        }
        note={
          words && (
            <span className={passed ? styles.passed : undefined} role="status">
              {words}
            </span>
          )
        }
      />
      {skill && (
        <p className={styles.learn}>
          <a href={root + sectionOf(skill)}>{t("learn", { skill: t(`skill.${skill}`) })}</a>
        </p>
      )}
    </>
  );
}
