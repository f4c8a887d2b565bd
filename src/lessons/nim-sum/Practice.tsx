import { range } from "d3-array";
import type { ReactElement } from "react";
import type { Rows } from "@/solver/rows";
import { between } from "@/solver/random";
import { FindMove } from "@/match/exercises/FindMove";
import { WinFrom } from "@/match/exercises/WinFrom";
import type { Exercise } from "@/match/exercises/exercise";
import { usePosition } from "@/match/use-position";
import { BundleBoard } from "@/games/nim/BundleBoard";
import { BundleMatch } from "@/games/nim/BundleMatch";
import { BundledRows, BundlesOnRequest } from "@/games/nim/bundled-rows";
import { OPEN_AT_THE_SLIP } from "@/games/nim/review";
import { CoverableRows } from "./CoverableRows";
import { ADDS_UP, BOUNDS, NEEDS_THE_TRICK, PUZZLE, SURPRISE, game } from "./positions";
import { useText } from "./text";
import { useNudge } from "./use-nudge";

/** The position whose careless pairs promise that no move wins. Nothing here knows of bundles. */
export function TestThePairs(): ReactElement {
  const t = useText();
  return (
    <FindMove
      game={game}
      start={{ heaps: ADDS_UP }}
      bounds={BOUNDS}
      fresh={(random) => {
        const [a, b] = [between(random, 1, 3), between(random, 1, 4)];
        return { heaps: [a, b, a + b] };
      }}
      hints={() => [t("test-a-rule.hint")]}
      review={{ reasons: false }}
      mayBeLosing
    />
  );
}

export function Balance(): ReactElement {
  const [start] = usePosition(game.rules, { heaps: [3, 4, 6] }, BOUNDS);
  return <BundleMatch game={game} start={start} nudge={useNudge()} gentle />;
}

export function PlayDigits({ rows }: { rows: readonly number[] }): ReactElement {
  return <BundleMatch game={game} start={{ heaps: rows }} nudge={useNudge()} digits brief />;
}

function useExercise(heaps: readonly number[], longest: number): Exercise<Rows> {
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
    hints: (position) => [nudge(position.heaps)],
    review: OPEN_AT_THE_SLIP,
    working: (position) => <BundleBoard heaps={position.heaps} />,
    children: (input) => <BundlesOnRequest input={input} />,
  };
}

export function WhichRow(): ReactElement {
  return (
    <FindMove {...useExercise(SURPRISE, 7)}>{(input) => <BundledRows input={input} />}</FindMove>
  );
}

export function ThreeAlone(): ReactElement {
  return (
    <FindMove {...useExercise(NEEDS_THE_TRICK, 7)}>
      {(input) => <CoverableRows input={input} />}
    </FindMove>
  );
}

export function MoveOrNone(): ReactElement {
  return <FindMove {...useExercise([5, 9, 10], 11)} mayBeLosing />;
}

export function BeatTheComputer(): ReactElement {
  return <WinFrom {...useExercise(PUZZLE, 7)} />;
}
