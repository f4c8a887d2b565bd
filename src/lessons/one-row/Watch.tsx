import { type ReactElement, useEffect, useMemo, useState } from "react";
import { wholeField } from "@/solver/input/fields";
import { perfectGame } from "@/solver/perfect-game";
import { between, seeded } from "@/solver/random";
import { RowsPicture } from "@/kit/boards/RowsBoard";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { pageRandom } from "@/kit/frame/page-random";
import { resetFigure } from "@/kit/frame/reset";
import { useScope } from "@/kit/frame/scope";
import { useFigureText } from "@/kit/frame/text";
import { useField } from "@/kit/frame/use-field";
import { rulesInWords } from "@/match/rows-words";
import { Trail, playerOf } from "./Trail";
import styles from "./Watch.module.css";
import { GAMES, STICKS, rowOf, sizes, sticksIn } from "@/games/one-row/rows";
import { useText } from "./text";

const ROUNDS = sizes(1, 3);
const MOST_SEED = 9_999;
const PACE_MS = 600;
/** One move each, so that the still picture shows how a game is recorded. */
const OPENING_STEPS = 2;

/** Three games between perfect computers, a move at a time, recorded one under another. */
export function Watch(): ReactElement {
  const t = useText();
  const shared = useFigureText();
  const scope = useScope();
  const [seed, setSeed] = useField("seed", wholeField(0, MOST_SEED), 4, "setup");
  const turns = useMemo(() => {
    const random = seeded(seed);
    return ROUNDS.flatMap((game) =>
      perfectGame(GAMES.misere, rowOf(STICKS), random).map(({ move, after }, turn) => ({
        game,
        turn,
        move,
        left: sticksIn(after),
      })),
    );
  }, [seed]);
  const [step, setStep] = useField("step", wholeField(0, turns.length), OPENING_STEPS);
  const [playing, setPlaying] = useState(false);
  const ended = step === turns.length;
  const running = playing && !ended;
  const shown = turns.slice(0, step);
  const last = shown.at(-1);

  useEffect(() => {
    if (!running) return undefined;
    const timer = setTimeout(() => setStep(step + 1), last?.left === 0 ? 2 * PACE_MS : PACE_MS);
    return () => clearTimeout(timer);
  });

  const stepTo = (next: number): void => {
    setPlaying(false);
    setStep(next);
  };
  const again = (): void => {
    setSeed(between(pageRandom, 0, MOST_SEED));
    setPlaying(true);
  };

  return (
    <Frame
      goal={rulesInWords(shared, rowOf(STICKS), "misere")}
      status={
        last
          ? t.rich(ended ? "watch.ended" : last.left === 0 ? "watch.over" : "watch.took", {
              game: last.game,
              player: t(playerOf(last.turn)),
              other: t(playerOf(last.turn + 1)),
              take: last.move.take,
              left: last.left,
            })
          : t("watch.ready")
      }
      actions={
        <>
          <Button kind="primary" onClick={ended ? again : () => setPlaying(!playing)}>
            <span className={styles.run}>
              {t(ended ? "watch.again" : running ? "watch.pause" : "watch.run")}
            </span>
          </Button>
          <Button inactive={ended} onClick={() => stepTo(step + 1)}>
            {t("watch.step")}
          </Button>
        </>
      }
      undo={{ possible: step > 0, run: () => stepTo(step - 1) }}
      onReset={() => {
        setPlaying(false);
        resetFigure(scope);
      }}
    >
      <RowsPicture heaps={[last?.left ?? STICKS]} slots={[STICKS]} last={last?.move} small />
      <div className={styles.trails}>
        {ROUNDS.map((game) => (
          <Trail
            key={game}
            game={game}
            compared={ended}
            lefts={shown.filter((turn) => turn.game === game).map(({ left }) => left)}
          />
        ))}
      </div>
    </Frame>
  );
}
