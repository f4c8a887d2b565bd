import { range } from "d3-array";
import type { ReactElement } from "react";
import type { Rows } from "@/solver/rows";
import { between } from "@/solver/random";
import { BitColumns } from "@/kit/charts/BitColumns";
import { FindMove } from "@/match/exercises/FindMove";
import { WinFrom } from "@/match/exercises/WinFrom";
import type { Exercise } from "@/match/exercises/exercise";
import { BOUNDS, PUZZLE, game } from "./positions";
import { useText } from "./text";
import { useNudge } from "./use-nudge";

function useExercise(heaps: readonly number[], longest: number): Exercise<Rows> {
  const t = useText();
  const nudge = useNudge();
  return {
    game,
    start: { heaps },
    bounds: BOUNDS,
    fresh: (random) => ({
      heaps: range(heaps.length)
        .map(() => between(random, 1, longest))
        .sort((a, b) => a - b),
    }),
    hints: (position) => [t("hint.bundle"), nudge(position.heaps)],
    working: (position) => <BitColumns heaps={position.heaps} />,
  };
}

export function MoveOrNone(): ReactElement {
  return <FindMove {...useExercise([5, 9, 10], 11)} mayBeLosing />;
}

export function BeatTheComputer(): ReactElement {
  return <WinFrom {...useExercise(PUZZLE, 9)} />;
}
