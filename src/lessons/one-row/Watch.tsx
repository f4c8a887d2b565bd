import { type ReactElement, useMemo } from "react";
import { wholeField } from "@/solver/input/fields";
import { perfectGame } from "@/solver/perfect-game";
import { between, seeded } from "@/solver/random";
import { RowsPicture } from "@/kit/boards/RowsBoard";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { pageRandom } from "@/kit/frame/page-random";
import { useFigureText } from "@/kit/frame/text";
import { useField } from "@/kit/frame/use-field";
import { Stack } from "@/kit/layout/layout";
import { useRun } from "@/kit/steps/use-run";
import { rulesInWords } from "@/match/rows-words";
import { Trail, playerOf } from "./Trail";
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
  const ended = step === turns.length;
  const shown = turns.slice(0, step);
  const last = shown.at(-1);

  // The run has no subject, so that it carries on into the new games that Again deals.
  const { running, setRunning } = useRun(null, last?.left === 0 ? 2 * PACE_MS : PACE_MS, () => {
    setRunning(step + 1 < turns.length);
    setStep(Math.min(step + 1, turns.length));
  });
  const stepTo = (next: number): void => {
    setRunning(false);
    setStep(next);
  };
  const again = (): void => {
    setSeed(between(pageRandom, 0, MOST_SEED));
    setRunning(true);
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
          <Button kind="primary" onClick={ended ? again : () => setRunning(!running)}>
            {ended ? t("watch.again") : running ? shared("pause") : t("watch.run")}
          </Button>
          <Button inactive={ended} onClick={() => stepTo(step + 1)}>
            {t("watch.step")}
          </Button>
        </>
      }
      undo={{ possible: step > 0, run: () => stepTo(step - 1) }}
    >
      <RowsPicture heaps={[last?.left ?? STICKS]} slots={[STICKS]} last={last?.move} small />
      <Stack gap={1} width="46rem" pad={[2, 0]}>
        {ROUNDS.map((game) => (
          <Trail
            key={game}
            game={game}
            compared={ended}
            lefts={shown.filter((turn) => turn.game === game).map(({ left }) => left)}
          />
        ))}
      </Stack>
    </Frame>
  );
}
