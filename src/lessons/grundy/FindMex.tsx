import { range } from "d3-array";
import type { ReactElement } from "react";
import { heapsField, inNumbers, listField, wholeField } from "@/solver/input/fields";
import { mex } from "@/solver/mex";
import { between } from "@/solver/random";
import { ExerciseFrame } from "@/match/exercises/ExerciseFrame";
import { pageRandom } from "@/kit/frame/page-random";
import { useField } from "@/kit/frame/use-field";
import { Cluster, Stack, Token } from "@/kit/layout/layout";
import { Picks } from "@/kit/controls/Choices";
import { useText } from "./text";

const MOST = 6;
const reachedField = heapsField(inNumbers, { rows: { most: MOST }, sticks: { most: MOST } });
const guessField = listField(wholeField(0, MOST), 1);

function freshValues(): number[] {
  const missing = between(pageRandom, 0, MOST - 1);
  const values = range(missing);
  while (values.length < MOST) {
    const value = between(pageRandom, 0, MOST);
    if (value !== missing) values.push(value);
  }
  return values.reduce<number[]>(
    (mixed, value) => mixed.toSpliced(between(pageRandom, 0, mixed.length), 0, value),
    [],
  );
}

export function FindMex(): ReactElement {
  const t = useText();
  const [reached, setReached] = useField("reached", reachedField, [2, 0, 5, 1, 0, 4], "setup");
  const [[guess], setGuess] = useField("guess", guessField, []);
  const value = mex(reached);
  const solved = guess === value;
  const wrong = guess !== undefined && reached.includes(guess) ? "mex.reached" : "mex.skipped";
  return (
    <ExerciseFrame
      task={t("find-mex.task")}
      goal=""
      status={
        guess === undefined
          ? t("find-mex.ask")
          : t.rich(solved ? "find-mex.right" : wrong, { value: guess })
      }
      solved={solved}
      wrong={guess !== undefined && !solved}
      question={reached.join()}
      hints={[t("find-mex.hint"), t("find-mex.answer", { value })]}
      onFresh={() => setReached(freshValues())}
    >
      <Stack gap={5}>
        <Cluster size="l">
          {reached.map((option, index) => (
            <Token
              key={`${index}-${option}`}
              look="wood"
              motion="pop"
              outline={option === guess && "wrong"}
            >
              {option}
            </Token>
          ))}
        </Cluster>
        <Picks
          label={t("mex.pick")}
          options={range(MOST + 1)}
          inactive={solved}
          onPick={(picked) => setGuess([picked])}
        />
      </Stack>
    </ExerciseFrame>
  );
}
