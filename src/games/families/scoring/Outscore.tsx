import type { ReactElement } from "react";
import { minus, signOf } from "@/solver/decimal";
import type { Take } from "@/solver/rows";
import { points } from "@/text/points";
import { Spoiler } from "@/kit/frame/Spoiler";
import { useFigureText } from "@/kit/frame/text";
import { ExerciseFrame } from "@/match/exercises/ExerciseFrame";
import { useMatch } from "@/match/use-match";
import { Reckoning } from "./Reckoning";
import { type ScoringExercise, useQuestion } from "./exercise";
import { useText } from "./text";

/** Choose who starts, and beat the perfect computer. Failing that, it shows where the points went. */
export function Outscore<P extends object, M extends Take>(
  exercise: ScoringExercise<P, M>,
): ReactElement {
  const { game, words, View, hints } = exercise;
  const { scores } = game;
  const t = useText();
  const shared = useFigureText();
  const [start, another] = useQuestion({
    ...exercise,
    suits: (position) => scores.result(position) !== "draw",
  });
  const match = useMatch(game, start);
  const slips = match.turns
    .filter(({ by }) => by === "you")
    .map(({ before, move }) => ({
      before,
      move,
      cost: minus(scores.payoff(before), scores.payoffOf(before, move)),
    }))
    .filter(({ cost }) => signOf(cost) > 0);
  const rightSeat = scores.result(start) === (match.first === "you" ? "N" : "P");
  const [slip] = rightSeat ? slips : [];
  const faced = match.open ? match.position : (match.turns.at(-1)?.before ?? start);
  const solved = match.winner === "you" && rightSeat;

  return (
    <View
      match={match}
      menu={false}
      chooseFirst
      below={
        match.mover === undefined &&
        !solved && (
          <Spoiler label={shared("whatWentWrong")}>
            <p>
              {slip
                ? t("win.slip", {
                    heaps: words.position(slip.before),
                    move: words.move(slip.move, slip.before),
                    cost: points(slip.cost),
                  })
                : t("win.seat", { lead: points(scores.payoff(start)) })}
            </p>
            <Reckoning game={game} words={words} position={slip?.before ?? start} />
          </Spoiler>
        )
      }
      frame={(parts) => (
        <ExerciseFrame
          {...parts}
          task={t("win.task")}
          solved={solved}
          question={game.rules.key(faced)}
          hints={[
            ...hints(faced),
            <Reckoning key="answer" game={game} words={words} position={faced} />,
          ]}
          onFresh={() => {
            match.setFirst("you");
            another();
          }}
        />
      )}
    />
  );
}
