import { range } from "d3-array";
import { scaleLinear } from "d3-scale";
import { Fragment, type ReactElement, type ReactNode } from "react";
import { coins, headValues } from "@/solver/games/coins/rules";
import { type Flips, placeValues } from "@/solver/games/coins/values";
import { wholeField } from "@/solver/input/fields";
import { nimSum } from "@/solver/nim-sum";
import { Picks } from "@/kit/controls/Choices";
import { Frame } from "@/kit/frame/Frame";
import { useFields } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Note, Stack } from "@/kit/layout/layout";
import { Path } from "@/kit/plot/Path";
import { Label, Svg } from "@/kit/plot/layers";
import { rects, segment } from "@/kit/plot/shapes";
import { useWords } from "@/match/words";
import coinWords from "@/games/coins/words";
import { Piece } from "@/games/families/disguises/Pieces";
import { Stage } from "@/games/families/disguises/Stage";
import { useText } from "./text";

const PLACES = range(1, 9);
const ANSWERS = range(1, 13);
/** Where the bars stand, and how high the tallest is. */
const [FOOT, TALLEST] = [2.4, 1.7];

/** The reader values a lone head at each place up to `last`, and a wrong value is refuted. */
function Worth({ flips, last }: { flips: Flips; last: number }): ReactElement {
  const t = useText();
  const words = useWords(coinWords);
  const [{ known, guess }, set] = useFields({
    known: { field: wholeField(1, last), initial: 1 },
    guess: { field: wholeField(0, ANSWERS.length), initial: 0 },
  });
  const done = known === last;
  useGoal(done, () => set({ known: last, guess: 0 }));
  const worth = placeValues(flips, PLACES.length);
  const place = known + 1;
  const position = { heaps: [place], flips };
  const wrong = !done && guess > 0 && guess !== worth(place);
  const valuesAfter = (turn: readonly number[]): number[] =>
    headValues(coins.apply(position, turn));
  const refutation = wrong
    ? [...coins.moves(position)].find((turn) => Number(nimSum(valuesAfter(turn))) === guess)
    : undefined;
  const heads = refutation ? coins.apply(position, refutation).heaps : [place];

  function status(): ReactNode {
    if (done) return t.rich("worth.done");
    if (refutation) {
      const values = valuesAfter(refutation);
      const sum = values.length > 1 ? `${values.join(" ⊕ ")} = ${guess}` : guess;
      return t.rich("worth.reached", { guess, sum, move: words.move(refutation, position) });
    }
    if (wrong) return t.rich("worth.smaller", { guess });
    return t.rich(known > 1 ? "worth.next" : "worth.first", { place });
  }

  const valued = done ? PLACES : PLACES.slice(0, known);
  const height = scaleLinear([0, worth(PLACES.length)], [FOOT, FOOT - TALLEST]);
  const top = (each: number): number => height(worth(each));
  return (
    <Frame
      goal={words.rule(position)}
      status={status()}
      verdict={done ? "right" : wrong ? "wrong" : undefined}
    >
      <Stack gap={3} align="center">
        <Stage
          label={t("worth.label", { values: valued.map((each) => worth(each)) })}
          squares={[PLACES.length, 4.3]}
        >
          <Svg>
            <Path
              d={rects(valued.map((each) => [each - 0.62, FOOT, 0.24, top(each) - FOOT]))}
              fill="wood-shade"
            />
            <Path d={segment([0, FOOT], [PLACES.length, FOOT])} stroke="faint" />
          </Svg>
          {valued.map((each) => (
            <Label key={each} at={[each - 0.5, top(each)]} side="above" motion="appear">
              <b>{worth(each)}</b>
            </Label>
          ))}
          {!done && (
            <Label at={[place - 0.5, FOOT - 0.1]} side="above" look="touch" pad={[0, 2]}>
              ?
            </Label>
          )}
          {PLACES.map((each) => (
            <Fragment key={each}>
              <Piece
                at={[each - 0.5, FOOT + 0.65]}
                face={!done && heads.includes(each) ? "heads" : "tails"}
                chosen={refutation?.includes(each)}
              />
              <Label at={[each - 0.5, FOOT + 1.5]}>
                <Note>{each}</Note>
              </Label>
            </Fragment>
          ))}
        </Stage>
        {!done && (
          <Picks
            label={t("worth.pick", { place })}
            options={ANSWERS}
            columns={[12, 6]}
            tile="2.75rem"
            onPick={(value) =>
              set(value === worth(place) ? { known: place, guess: 0 } : { guess: value })
            }
          />
        )}
      </Stack>
    </Frame>
  );
}

export const MockValues = (): ReactElement => <Worth flips={3} last={6} />;
export const RulerValues = (): ReactElement => <Worth flips="run" last={8} />;
