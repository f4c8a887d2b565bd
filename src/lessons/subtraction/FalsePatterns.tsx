import { range } from "d3-array";
import type { ReactElement } from "react";
import { listField, wholeField } from "@/solver/input/fields";
import { agreements, stripOf } from "@/solver/families/subtraction/windows";
import { Button } from "@/kit/controls/Button";
import { Picks } from "@/kit/controls/Choices";
import { Frame } from "@/kit/frame/Frame";
import { LongStatus } from "@/kit/frame/LongStatus";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { IN_VIEW, Tapes } from "./Tapes";
import { MISLEADING_SET } from "./games";
import { useText } from "./text";

const STRIP = stripOf(MISLEADING_SET);
const MOST = MISLEADING_SET.length;
/** Each window ends just before the heap that puts its pattern to the test. */
const PATTERNS = [
  { start: 0, shift: 5 },
  { start: 19, shift: 3 },
  { start: STRIP.from + STRIP.period, shift: STRIP.period },
] as const;

/** Three patterns in one strip. The reader bets on the next value of each. */
export function FalsePatterns(): ReactElement {
  const t = useText();
  const [round, setRound] = useField("round", wholeField(1, PATTERNS.length), 1, "setup");
  const [[guess], setGuess] = useField("value", listField(wholeField(0, MOST), 1), []);
  const { start, shift } = PATTERNS[round - 1] ?? PATTERNS[0];
  const { width, at } = STRIP;
  const heap = start + width;
  const count = agreements(STRIP, start, shift);
  const holds = count === width;
  const guessed = guess !== undefined;
  useGoal(guessed && holds);

  const values = {
    set: MISLEADING_SET,
    options: MISLEADING_SET.map((take) => at(heap - take)),
    value: at(heap),
    expected: at(heap - shift),
    rounds: PATTERNS.length,
    round,
    heap,
    shift,
    count,
    width,
  };
  return (
    <Frame
      goal={t.rich("guess.goal", values)}
      status={
        <LongStatus lines={[3, 4]}>
          {guessed && t.rich(guess === values.value ? "guess.right" : "guess.wrong", values)}{" "}
          {t.rich(`guess.${guessed ? (holds ? "holds" : "breaks") : "ask"}`, values)}
        </LongStatus>
      }
      actions={
        <>
          <Picks
            label={t("guess.value", values)}
            options={range(MOST + 1)}
            columns={MOST + 1}
            tile="2.5rem"
            pressed={(value) => value === guess}
            inactive={guessed}
            onPick={(value) => setGuess([value])}
          />
          <Button
            kind={guessed && !holds ? "primary" : "plain"}
            inactive={holds && !guessed}
            onClick={() => setRound(holds ? 1 : round + 1)}
          >
            {t(holds && guessed ? "again" : "guess.next")}
          </Button>
        </>
      }
    >
      <Tapes
        strip={STRIP}
        start={start}
        shift={shift}
        ahead={guessed ? (holds ? IN_VIEW : 1) : 0}
        asking
      />
    </Frame>
  );
}
