import type { ReactElement } from "react";
import { bitLength } from "@/solver/binary";
import type { Rows } from "@/solver/rows";
import { barOf, halvings, hourOf, isOdd, periodOf } from "@/solver/families/deleting/theorems";
import { onesIn } from "@/solver/games/delete/theorem";
import { FindMove } from "@/match/exercises/FindMove";
import { WinFrom } from "@/match/exercises/WinFrom";
import { Board, type BoardProps } from "@/games/families/deleting/Board";
import type { Coat } from "@/games/families/deleting/Heap";
import { Opening } from "@/games/families/deleting/Opening";
import { useExercise } from "@/games/families/deleting/use-exercise";
import { Lens } from "@/games/families/deleting/Lens";
import { ALL_BUT_ONE, HALF, UP_TO_HALF } from "./games";
import { useText } from "./text";
import { useWorking } from "./use-working";

const byParity: Coat = (size) => (isOdd(size) ? "P" : "N");

function ParityBoard(props: BoardProps): ReactElement {
  return <Board {...props} coat={byParity} />;
}

/** The board, beside its heaps in binary with the lens on the first column that holds a 1. */
function HalvingBoard(props: BoardProps): ReactElement {
  const t = useText();
  const width = bitLength(Math.max(...props.match.start.heaps));
  const digits = (heaps: readonly number[]): ReactElement => (
    <Lens
      small
      label={t("bits")}
      rows={heaps}
      width={width}
      lens={Math.min(...heaps.map(halvings))}
      verdict={UP_TO_HALF.outcome({ heaps })}
      total={t("ones")}
      foot={(column) => onesIn(heaps, column)}
    />
  );
  return <Board {...props} beside={digits} />;
}

export function FirstMatch(): ReactElement {
  return <Opening game={ALL_BUT_ONE} heaps={[7, 8, 10]} />;
}

export function Parity(): ReactElement {
  const t = useText();
  return (
    <FindMove
      {...useExercise(UP_TO_HALF, [4, 7, 10, 6])}
      View={ParityBoard}
      working={useWorking().parity}
      task={t("parity.task")}
      hints={() => [t("hint.evens"), t("hint.spare")]}
    />
  );
}

function useHalvingHints(): (position: Rows) => string[] {
  const t = useText();
  return ({ heaps }) => [
    t("hint.halvings", { heaps, counts: heaps.map(halvings) }),
    ...(UP_TO_HALF.outcome({ heaps }) === "N"
      ? [t("hint.unit", { unit: 2 ** Math.min(...heaps.map(halvings)) })]
      : []),
  ];
}

export function FiveHeaps(): ReactElement {
  return (
    <FindMove
      {...useExercise(UP_TO_HALF, [2, 6, 8, 10, 4])}
      View={HalvingBoard}
      working={useWorking().halvings}
      hints={useHalvingHints()}
    />
  );
}

export function HalfMatch(): ReactElement {
  return <Opening game={HALF} heaps={[3, 5, 6, 9]} />;
}

export function FindFour(): ReactElement {
  const t = useText();
  const hints = ({ heaps }: Rows): string[] => [
    t("hint.period", { count: heaps.length, period: periodOf(heaps.length) }),
    t("hint.hours", {
      hours: heaps.map((heap) => hourOf(heap, heaps.length)),
      last: heaps.length - 1,
    }),
  ];
  return (
    <FindMove
      {...useExercise(ALL_BUT_ONE, [3, 13, 18, 2])}
      hints={hints}
      working={useWorking().hours}
    />
  );
}

export function FindHalf(): ReactElement {
  const t = useText();
  const hints = ({ heaps }: Rows): string[] => [
    t("hint.bar", { bar: barOf(heaps) }),
    ...(HALF.outcome({ heaps }) === "N" ? [t("hint.smallest")] : []),
  ];
  return (
    <FindMove
      {...useExercise(HALF, [1, 7, 10, 13])}
      hints={hints}
      working={useWorking().bar}
      mayBeLosing
    />
  );
}

export function LastMatch(): ReactElement {
  return (
    <WinFrom
      {...useExercise(UP_TO_HALF, [6, 2, 10, 6, 2])}
      hints={useHalvingHints()}
      working={useWorking().halvings}
    />
  );
}
