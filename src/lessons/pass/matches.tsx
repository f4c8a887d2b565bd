import type { ReactElement } from "react";
import type { PassMove, PassRows } from "@/solver/games/pass/rules";
import { sortedRows } from "@/solver/rows";
import { nimSum } from "@/solver/nim-sum";
import { between } from "@/solver/random";
import { FindMove } from "@/match/exercises/FindMove";
import { WinFrom } from "@/match/exercises/WinFrom";
import type { Exercise } from "@/match/exercises/exercise";
import { useWords } from "@/match/words";
import { useMatch } from "@/match/use-match";
import PassMatch from "@/games/pass/Match";
import passWords from "@/games/pass/words";
import { PASSING, withPass } from "./game";
import { useText } from "./text";

export function FirstMatch(): ReactElement {
  return <PassMatch match={useMatch(PASSING, withPass(2, 4, 5))} chooseFirst />;
}

function useSetting(rows: number): Omit<Exercise<PassRows, PassMove>, "start"> {
  const t = useText();
  return {
    game: PASSING,
    View: PassMatch,
    words: useWords(passWords),
    bounds: { rows: { most: 3 }, sticks: { most: 9 } },
    fresh: (random) => withPass(...Array.from({ length: rows }, () => between(random, 1, 9))),
    hints: ({ heaps, passLeft }) =>
      passLeft
        ? [
            t("hint.sum", { sum: nimSum(heaps) }),
            t(sortedRows(heaps).length > 2 ? "hint.table" : "hint.pairs"),
          ]
        : [t("hint.plain", { sum: nimSum(heaps) })],
  };
}

export function Puzzle(): ReactElement {
  const t = useText();
  return (
    <FindMove
      {...useSetting(3)}
      start={withPass(1, 2, 3)}
      fresh={(random) => {
        const pair = [between(random, 1, 7), between(random, 1, 7)];
        return withPass(...sortedRows([...pair, Number(nimSum(pair))]));
      }}
      hints={({ heaps }) => [t("hint.sum", { sum: nimSum(heaps) })]}
    />
  );
}

export function FindInTwo(): ReactElement {
  return <FindMove {...useSetting(2)} start={withPass(6, 9)} mayBeLosing />;
}

export function FindInThree(): ReactElement {
  return <FindMove {...useSetting(3)} start={withPass(2, 4, 9)} />;
}

export function LastMatch(): ReactElement {
  return <WinFrom {...useSetting(3)} start={withPass(3, 6, 7)} />;
}
