import { type ReactElement, type ReactNode, useState } from "react";
import type { Share } from "@/solver/games/sharing/rules";
import { listField } from "@/solver/input/fields";
import { show } from "@/text/phrase";
import { Verdict } from "@/kit/charts/Verdict";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { resetFigure } from "@/kit/frame/reset";
import { useScope } from "@/kit/frame/scope";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { useWords } from "@/match/words";
import { Board } from "@/games/sharing/Board";
import sharingWords from "@/games/sharing/words";
import styles from "./Fall.module.css";
import { SHARING } from "./game";
import { useText } from "./text";

const START = { heaps: [1, 2, 3] };
const { rules } = SHARING;
const MOVES = [...rules.moves(START)].sort((a, b) => a.row - b.row);

const written = (move: Share): string => rules.notation.write(move);
const wins = (move: Share): boolean => SHARING.outcome(rules.apply(START, move)) === "P";

/** Every move from 1, 2, 3, each given its verdict once the reader has tried it. */
export function Fall(): ReactElement {
  const t = useText();
  const words = useWords(sharingWords);
  const scope = useScope();
  const [kept, keep] = useField("tried", listField(rules.notation, MOVES.length), []);
  const [draft, setDraft] = useState<Share>();
  const tried = MOVES.filter((move) => kept.map(written).includes(written(move)));
  const fallen = tried.some(wins);
  useGoal(fallen);

  const attempt = (move: Share): void => {
    setDraft(move);
    keep(MOVES.filter((other) => tried.includes(other) || written(other) === written(move)));
  };

  let status: ReactNode = t.rich(fallen ? "fall.fallen" : "fall.ask");
  if (draft) {
    const left = rules.apply(START, draft);
    const [reply] = SHARING.winningMoves(left, 1);
    const values = { move: words.move(draft, START), heaps: left.heaps };
    status = reply
      ? t.rich("fall.N", { ...values, reply: rules.apply(left, reply).heaps })
      : t.rich("fall.P", values);
  }

  const options = (slides: boolean): ReactElement => (
    <ul>
      {MOVES.filter(({ to }) => (to !== undefined) === slides).map((move) => {
        const left = rules.apply(START, move);
        const known = tried.includes(move);
        return (
          <li key={written(move)}>
            <Verdict
              outcome={known ? SHARING.outcome(left) : undefined}
              current={draft && written(draft) === written(move)}
            >
              {known ? show(left.heaps) : "?"}
            </Verdict>
          </li>
        );
      })}
    </ul>
  );

  return (
    <Frame
      goal={t.rich("fall.goal")}
      status={status}
      actions={
        <Button inactive={!draft} onClick={() => setDraft(undefined)}>
          {t("fall.back")}
        </Button>
      }
      onReset={() => {
        setDraft(undefined);
        resetFigure(scope);
      }}
    >
      <div className={styles.fall} onKeyDown={({ key }) => key === "Escape" && setDraft(undefined)}>
        <Board
          start={START.heaps}
          moves={[]}
          heaps={START.heaps}
          open
          allows={(move) => rules.allows(START, move)}
          draft={draft}
          onDraft={attempt}
          onMove={(move) =>
            draft && written(draft) === written(move) ? setDraft(undefined) : attempt(move)
          }
        />
        <div className={styles.options}>
          {t("fall.takes")}
          {options(false)}
          {t("fall.slides")}
          {options(true)}
        </div>
      </div>
    </Frame>
  );
}
