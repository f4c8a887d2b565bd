import type { ReactElement } from "react";
import type { FormulaRows } from "@/solver/families/limited-heaps";
import { nimSum } from "@/solver/nim-sum";
import { between } from "@/solver/random";
import { atLeastHalfValue, underHalfValue, upToHalfValue } from "@/solver/games/maximum/theorem";
import { FindMove } from "@/match/exercises/FindMove";
import { WinFrom } from "@/match/exercises/WinFrom";
import type { Exercise } from "@/match/exercises/exercise";
import { Rule } from "./Rule";
import { type Variant, atLeastHalf, underHalf, upToHalf } from "./games";
import { useText } from "./text";

type Range = readonly [least: number, most: number];

const RULES = {
  "up-to-half": "up-to-half.rule",
  "at-least-half": "minimum-match.rule",
  "final-match": "two-heaps.rule",
} as const;

/** What the exercises on sticks share. Fresh questions have a heap in each of `ranges`. */
function useExercise(
  id: keyof typeof RULES,
  { game, at }: Variant,
  valueOf: (heap: number) => number,
  ranges: readonly Range[],
): Omit<Exercise<FormulaRows>, "start"> {
  const t = useText();
  const working = ({ heaps }: FormulaRows): string => {
    const values = heaps.map(valueOf);
    return t(heaps.length > 1 ? "working.many" : "working.one", {
      heaps,
      values,
      sum: nimSum(values),
    });
  };
  return {
    game,
    task: t(`${id}.task`),
    goal: <Rule rule={RULES[id]} />,
    // The hints for one heap are false of several.
    bounds: { rows: { most: ranges.length === 1 ? 1 : 4 }, sticks: { most: 40 } },
    fresh: (random) => at(...ranges.map(([least, most]) => between(random, least, most))),
    hints: (position) => [t(`${id}.nudge`), t(`${id}.hint`), working(position)],
    working: (position) => <p>{working(position)}</p>,
  };
}

export function UpToHalfMove(): ReactElement {
  const exercise = useExercise("up-to-half", upToHalf, upToHalfValue, [[9, 38]]);
  return <FindMove {...exercise} start={upToHalf.at(22)} />;
}

export function AtLeastHalfMove(): ReactElement {
  const exercise = useExercise("at-least-half", atLeastHalf, atLeastHalfValue, [
    [1, 3],
    [2, 7],
    [4, 18],
  ]);
  return <FindMove {...exercise} start={atLeastHalf.at(2, 7, 17)} mayBeLosing />;
}

export function FinalMatch(): ReactElement {
  const exercise = useExercise("final-match", underHalf, underHalfValue, [
    [3, 7],
    [8, 12],
    [13, 20],
  ]);
  return <WinFrom {...exercise} start={underHalf.at(6, 11, 14)} />;
}
