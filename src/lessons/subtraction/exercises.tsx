import type { ReactElement } from "react";
import type { SubtractionRows } from "@/solver/games/subtraction/rules";
import { nimSum } from "@/solver/nim-sum";
import { type Random, between, pick } from "@/solver/random";
import { subtractionValues } from "@/solver/families/subtraction/values";
import { FindMove } from "@/match/exercises/FindMove";
import { WinFrom } from "@/match/exercises/WinFrom";
import type { Exercise } from "@/match/exercises/exercise";
import { useWords } from "@/match/words";
import subtractionWords from "@/games/subtraction/words";
import { ValueTable } from "./ValueTable";
import { FIRST_SET, GAME, SET_WITHOUT_ONE, familySet } from "./games";
import { useText } from "./text";

const FEW_HEAPS = { rows: { most: 3 }, sticks: { most: 20 } };

const valuesFor = ({ heaps, set }: SubtractionRows): number[] =>
  Array.from(subtractionValues(set, Math.max(...heaps)));

const table = (position: SubtractionRows): ReactElement => (
  <ValueTable key="table" values={valuesFor(position)} outlined={position.heaps} />
);

function useOneHeap(nudge: string): Omit<Exercise<SubtractionRows>, "start" | "fresh"> {
  return {
    game: GAME,
    words: useWords(subtractionWords),
    bounds: { rows: { most: 1 }, sticks: { most: 40 } },
    hints: (position) => [nudge, table(position)],
  };
}

/** One move in a game that can end with sticks on the table. */
export function FourSticks(): ReactElement {
  const setting = useOneHeap(useText()("four.nudge"));
  const of = (heap: number): SubtractionRows => ({ heaps: [heap], set: SET_WITHOUT_ONE });
  return <FindMove {...setting} start={of(4)} fresh={(random) => of(between(random, 7, 14))} />;
}

function familyGame(random: Random): SubtractionRows {
  return {
    heaps: [between(random, 15, 30)],
    set: familySet(between(random, 4, 7), pick(random, [true, true, false]) ?? true),
  };
}

export function FindOpening(): ReactElement {
  const setting = useOneHeap(useText()("find-move.nudge"));
  const start = { heaps: [21], set: familySet(5, true) };
  return <FindMove {...setting} start={start} fresh={familyGame} mayBeLosing />;
}

export function LastMatch(): ReactElement {
  const t = useText();
  const working = (position: SubtractionRows): ReactElement => {
    const all = valuesFor(position);
    const values = position.heaps.map((heap) => all[heap] ?? 0);
    return (
      <p key="sum">{t("match.sum", { heaps: position.heaps, values, sum: nimSum(values) })}</p>
    );
  };
  return (
    <WinFrom
      game={GAME}
      words={useWords(subtractionWords)}
      start={{ heaps: [8, 11, 13], set: FIRST_SET }}
      bounds={FEW_HEAPS}
      fresh={(random) => ({
        heaps: [between(random, 4, 8), between(random, 7, 11), between(random, 10, 14)],
        set: FIRST_SET,
      })}
      hints={(position) => [t("match.nudge"), table(position), working(position)]}
      working={working}
    />
  );
}
