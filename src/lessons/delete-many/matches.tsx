import type { ReactElement } from "react";
import type { Carving } from "@/solver/families/deleting/pieces";
import type { Rows } from "@/solver/rows";
import {
  barOf,
  halvings,
  halvingsToLeave,
  hourOf,
  isOdd,
  isSafe,
  periodOf,
} from "@/solver/families/deleting/theorems";
import { FindMove } from "@/match/exercises/FindMove";
import { WinFrom } from "@/match/exercises/WinFrom";
import type { Exercise } from "@/match/exercises/exercise";
import { Board, type BoardProps } from "@/games/families/deleting/Board";
import { Opening } from "@/games/families/deleting/Opening";
import { MOST_STICKS, useExercise } from "@/games/families/deleting/use-exercise";
import { ALL_BUT_ONE, HALF, UP_TO_HALF } from "./games";
import { useText } from "./text";

export function FirstMatch(): ReactElement {
  return <Opening game={ALL_BUT_ONE} heaps={[7, 8, 10]} />;
}

function SafeBoard(props: BoardProps): ReactElement {
  const count = props.match.start.heaps.length;
  return <Board {...props} coat={(size) => (isSafe(size, count) ? "P" : "N")} />;
}

/** An exercise of all-but-one-delete, hinted and explained by the clock. */
function useClocked(start: readonly number[]): Exercise<Rows, Carving> {
  const t = useText();
  const count = start.length;
  const clock = { count, period: periodOf(count), last: count - 1 };
  const hoursOf = (heaps: readonly number[]): number[] => heaps.map((heap) => hourOf(heap, count));
  return {
    ...useExercise(ALL_BUT_ONE, start),
    hints: ({ heaps }) => [
      t("hint.period", clock),
      t("hint.hours", { ...clock, hours: hoursOf(heaps) }),
    ],
    working: ({ heaps }) =>
      t.rich(`why.hours.${ALL_BUT_ONE.outcome({ heaps })}`, {
        ...clock,
        heaps,
        hours: hoursOf(heaps),
      }),
  };
}

export function FindThree(): ReactElement {
  return <FindMove {...useClocked([8, 11, 7])} View={SafeBoard} />;
}

export function FindFour(): ReactElement {
  return <FindMove {...useClocked([3, 13, 18, 2])} />;
}

export function LastMatch(): ReactElement {
  return <WinFrom {...useClocked([8, 13, 20])} />;
}

function MatchingBoard(props: BoardProps): ReactElement {
  const target = halvingsToLeave(props.match.position.heaps);
  return <Board {...props} coat={(size) => (halvings(size) === target ? "P" : "N")} />;
}

export function UpToHalf(): ReactElement {
  const t = useText();
  return (
    <FindMove
      {...useExercise(UP_TO_HALF, [2, 6, 8, 10, 4])}
      bounds={{ rows: { least: 4, most: 5 }, sticks: { most: MOST_STICKS } }}
      View={MatchingBoard}
      working={({ heaps }) =>
        t.rich(`why.halvings.${UP_TO_HALF.outcome({ heaps })}`, {
          heaps,
          counts: heaps.map(halvings),
        })
      }
      hints={({ heaps }) =>
        UP_TO_HALF.outcome({ heaps }) === "N"
          ? [t("hint.unit", { unit: 2 ** halvingsToLeave(heaps) })]
          : []
      }
    />
  );
}

export function FindHalf(): ReactElement {
  const t = useText();
  return (
    <FindMove
      {...useExercise(HALF, [1, 7, 10, 13])}
      hints={({ heaps }) => [
        t("hint.bar", { bar: barOf(heaps) }),
        ...(HALF.outcome({ heaps }) === "N" ? [t("hint.smallest")] : []),
      ]}
      working={({ heaps }) => {
        const bar = barOf(heaps);
        const under = heaps.filter((heap) => heap < bar);
        const even = under.find((heap) => !isOdd(heap)) ?? 0;
        return t.rich(`why.bar.${HALF.outcome({ heaps })}`, { heaps, bar, under, even });
      }}
      mayBeLosing
    />
  );
}
