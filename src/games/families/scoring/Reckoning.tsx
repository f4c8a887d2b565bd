import type { ReactElement } from "react";
import { type Decimal, minus, signOf } from "@/solver/decimal";
import type { Take } from "@/solver/rows";
import { points } from "@/text/points";
import { capitalised } from "@/text/words";
import type { ScoringExercise } from "./exercise";
import { useText } from "./text";

/** Only the better moves are listed, since a long list hides them. */
const MOST_LISTED = 6;

type Props<P extends object, M extends Take> = Pick<ScoringExercise<P, M>, "game" | "words"> & {
  readonly position: P;
};

/** The worked answer: what the leading moves come to, the best first. */
export function Reckoning<P extends object, M extends Take>(props: Props<P, M>): ReactElement {
  const { game, words, position } = props;
  const t = useText();
  const { rules, scores } = game;
  const bracketed = (value: Decimal): string =>
    signOf(value) < 0 ? `(${points(t, value)})` : points(t, value);
  const options = [...rules.moves(position)]
    .map((move) => ({ move, lead: scores.payoffOf(position, move) }))
    .sort((a, b) => signOf(minus(b.lead, a.lead)));
  return (
    <>
      <p>{t(options.length > 0 ? "options" : "noOptions")}</p>
      <ul>
        {options.slice(0, MOST_LISTED).map(({ move, lead }) => (
          <li key={rules.notation.write(move)}>
            {t("option", {
              move: capitalised(words.move(move, position)),
              gain: points(t, scores.gain(position, move)),
              reply: bracketed(scores.payoff(rules.apply(position, move))),
              lead: points(t, lead),
            })}
          </li>
        ))}
      </ul>
    </>
  );
}
