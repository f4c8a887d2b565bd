import type { ReactElement, ReactNode } from "react";
import { equal } from "@/solver/decimal";
import type { Take } from "@/solver/rows";
import { points } from "@/text/points";
import { Spoiler } from "@/kit/frame/Spoiler";
import { useFigureText } from "@/kit/frame/text";
import { ExerciseFrame } from "@/match/exercises/ExerciseFrame";
import { Restart } from "@/match/Restart";
import type { Turn } from "@/match/match";
import { useMatch } from "@/match/use-match";
import { Reckoning } from "./Reckoning";
import { type ScoringExercise, useQuestion } from "./exercise";
import { useText } from "./text";

/** Find a best move. The computer answers a worse one on the board, and plays on if asked. */
export function BestMove<P extends object, M extends Take>(
  exercise: ScoringExercise<P, M>,
): ReactElement {
  const { game, words, View, hints } = exercise;
  const { scores } = game;
  const t = useText();
  const shared = useFigureText();
  const [start, another] = useQuestion(exercise);
  const isBest = (turn: Turn<P, M> | undefined): boolean =>
    turn?.by === "you" && equal(scores.payoffOf(start, turn.move), scores.payoff(start));
  const match = useMatch(game, start, { pauseWhen: ({ turns }) => isBest(turns[0]) });
  const [opening, reply] = match.turns;
  const solved = isBest(opening);

  let status: ReactNode;
  if (opening?.by === "you" && match.turns.length <= 2) {
    const lead = points(t, scores.payoffOf(start, opening.move));
    if (solved) status = t.rich("best.right", { lead });
    else if (match.mover === undefined) status = t.rich("best.ended", { lead });
    else if (reply) {
      status = t.rich("best.wrong", { lead, move: words.move(reply.move, reply.before) });
    }
  }
  const reckoning = <Reckoning key="answer" game={game} words={words} position={start} />;
  const begun = opening !== undefined;

  return (
    <View
      match={match}
      menu={false}
      status={status}
      undo={{ possible: begun, run: match.restart }}
      actions={
        begun &&
        !solved &&
        match.mover !== undefined && <Restart label="tryAgain" onClick={match.restart} />
      }
      below={solved && <Spoiler label={shared("why")}>{reckoning}</Spoiler>}
      frame={(parts) => (
        <ExerciseFrame
          {...parts}
          task={t("best.task")}
          solved={solved}
          verdict={opening?.by === "you" ? "wrong" : parts.verdict}
          question={game.rules.key(start)}
          hints={[...hints(start), reckoning]}
          onFresh={another}
        />
      )}
    />
  );
}
