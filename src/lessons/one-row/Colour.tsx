import { type CSSProperties, type ReactElement, type ReactNode, useState } from "react";
import { wholeField } from "@/solver/input/fields";
import { Stick } from "@/kit/boards/Stick";
import { Verdict } from "@/kit/charts/Verdict";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { LongStatus } from "@/kit/frame/LongStatus";
import { useResets } from "@/kit/frame/reset";
import { useFigureText } from "@/kit/frame/text";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { rulesInWords } from "@/match/rows-words";
import styles from "./Colour.module.css";
import { MoveArcs } from "./MoveArcs";
import { GAMES, STICKS, isLosing, rowOf, sizes, winningTake } from "@/games/one-row/rows";
import { useText } from "./text";

const LOSING = sizes(1, STICKS).filter((size) => isLosing(size));

/** The reader colours each size in turn, from the sizes that its moves land on. */
export function Colour(): ReactElement {
  const t = useText();
  const shared = useFigureText();
  const [done, setDone] = useField("done", wholeField(0, STICKS), 0);
  const question = `${useResets()} ${done}`;
  const [missed, setMissed] = useState<string>();
  const wrong = missed === question;
  const finished = done === STICKS;
  const size = Math.min(done + 1, STICKS);
  const takes = [...GAMES.misere.rules.moves(rowOf(size))].map(({ take }) => take);
  useGoal(finished);

  const moveTo = (next: number): void => {
    setMissed(undefined);
    setDone(next);
  };
  const guess = (losing: boolean): void =>
    losing === isLosing(size) ? moveTo(size) : setMissed(question);

  const reason = (verdict: "right" | "wrong", about: number): ReactNode => {
    const take = winningTake(about);
    const kind = take > 0 ? "winning" : about === 1 ? "last" : "losing";
    return t.rich(`colour.${verdict}.${kind}`, {
      size: about,
      take,
      left: about - take,
      next: size,
    });
  };
  let status = t.rich("colour.ask");
  // A phone shows only the end of the line, so the status lists what was found.
  if (finished) status = t.rich("colour.done", { size, losing: LOSING });
  else if (wrong) status = reason("wrong", size);
  else if (done > 0) status = reason("right", done);

  const proof = isLosing(size) ? takes : [winningTake(size)];
  return (
    <Frame
      goal={rulesInWords(shared, rowOf(STICKS), "misere")}
      status={<LongStatus>{status}</LongStatus>}
      actions={
        <Button inactive={finished} onClick={() => moveTo(STICKS)}>
          {t("colour.finish")}
        </Button>
      }
      undo={{ possible: done > 0, run: () => moveTo(done - 1) }}
    >
      <div
        className={styles.window}
        style={{ "--at": size, "--places": STICKS + 1 } as CSSProperties}
        role="img"
        aria-label={t("colour.lands", { size, lands: takes.map((take) => size - take) })}
      >
        <div className={styles.line}>
          <MoveArcs takes={takes} stressed={wrong ? proof : undefined} />
          <span className={styles.end}>0</span>
          {sizes(1, STICKS).map((each) => (
            <Verdict
              key={each}
              outcome={each <= done ? GAMES.misere.outcome(rowOf(each)) : undefined}
              current={each === size}
            >
              {each}
            </Verdict>
          ))}
        </div>
      </div>
      <div className={styles.question}>
        <span className={styles.sticks}>
          {sizes(1, size).map((stick) => (
            <Stick key={stick} seed={stick} />
          ))}
        </span>
        <p>{t("colour.turn", { size })}</p>
        <span className={styles.choices}>
          <Button inactive={finished} onClick={() => guess(false)}>
            {finished ? t("colour.winning") : t.rich("colour.winning")}
          </Button>
          <Button inactive={finished} onClick={() => guess(true)}>
            {finished ? t("colour.losing") : t.rich("colour.losing")}
          </Button>
        </span>
      </div>
    </Frame>
  );
}
