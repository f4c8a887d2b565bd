import type { ReactElement, ReactNode } from "react";
import { decimal, minus, signOf } from "@/solver/decimal";
import type { Take } from "@/solver/rows";
import type { Field } from "@/solver/input/fields";
import { type Real, realField } from "@/solver/input/reals";
import { points } from "@/text/points";
import { Entry } from "@/kit/controls/Entry";
import { useField } from "@/kit/frame/use-field";
import { ExerciseFrame } from "@/match/exercises/ExerciseFrame";
import { FirstSwitch } from "@/match/MatchSwitches";
import { useMatch } from "@/match/use-match";
import { Reckoning } from "./Reckoning";
import { type ScoringExercise, useQuestion } from "./exercise";
import { useText } from "./text";

/** No guess yet is the empty text. */
const guessField: Field<Real> = {
  read: (raw) => (raw === "" ? "" : realField.read(raw)),
  write: (guess) => guess,
};

/** Name the payoff. A wrong guess can be put to the test against the computer, from either seat. */
export function NameLead<P extends object, M extends Take>(
  exercise: ScoringExercise<P, M>,
): ReactElement {
  const { game, words, View, hints } = exercise;
  const t = useText();
  const [start, another] = useQuestion(exercise);
  const match = useMatch(game, start);
  const [guess, setGuess] = useField("guess", guessField, "");
  const payoff = game.scores.payoff(start);
  const miss = guess === "" ? undefined : signOf(minus(decimal(guess), payoff));

  let status: ReactNode;
  if (miss === 0) status = t.rich("lead.right", { lead: points(t, payoff) });
  else if (match.moves.length === 0 && match.open) {
    status = miss
      ? t.rich(miss < 0 ? "lead.low" : "lead.high", { guess: points(t, guess) })
      : t("lead.ask");
  }

  return (
    <View
      match={match}
      menu={false}
      status={status}
      controls={
        <>
          <Entry
            label={t("lead.entry")}
            field={realField}
            text={guess}
            action={t("lead.check")}
            onEnter={(typed) => {
              match.setFirst("you");
              match.restart();
              setGuess(typed);
            }}
          />
          <FirstSwitch value={match.first} onChange={match.setFirst} />
        </>
      }
      frame={(parts) => (
        <ExerciseFrame
          {...parts}
          task={t("lead.task")}
          solved={miss === 0}
          verdict={miss ? "wrong" : parts.verdict}
          question={game.rules.key(start)}
          hints={[
            ...hints(start),
            <Reckoning key="answer" game={game} words={words} position={start} />,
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
