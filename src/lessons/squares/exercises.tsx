import type { ReactElement } from "react";
import type { SubtractionRows } from "@/solver/games/subtraction/rules";
import { nimSum } from "@/solver/nim-sum";
import { type Random, between } from "@/solver/random";
import { membersUpTo } from "@/solver/families/subtraction/set";
import { FindMove } from "@/match/exercises/FindMove";
import { WinFrom } from "@/match/exercises/WinFrom";
import type { Exercise } from "@/match/exercises/exercise";
import { useWords } from "@/match/words";
import subtractionWords from "@/games/subtraction/words";
import { GAME, MOST_STICKS, NEAR_VALUES, coldUpTo, heapsOf } from "./game";
import { useText } from "./text";

type Setting = Omit<Exercise<SubtractionRows>, "start">;

const sticks = { least: 1, most: MOST_STICKS };

function useOneHeap(): Setting {
  const t = useText();
  return {
    game: GAME,
    words: useWords(subtractionWords),
    bounds: { rows: { most: 1 }, sticks },
    fresh: (random) => heapsOf(between(random, 23, MOST_STICKS)),
    hints: ({ heaps: [heap = 0] }) => [
      t("hint.shadow", { heap }),
      t.rich("hint.cold", { heap, cold: coldUpTo(heap) }),
    ],
  };
}

export function OneHeap(): ReactElement {
  return <FindMove {...useOneHeap()} start={heapsOf(32)} mayBeLosing />;
}

export function LastMatch(): ReactElement {
  return <WinFrom {...useOneHeap()} start={heapsOf(52)} />;
}

export function TwoHeaps(): ReactElement {
  const t = useText();
  const valuesOf = (heaps: readonly number[]): number[] =>
    heaps.map((heap) => NEAR_VALUES[heap] ?? 0);
  const fresh = (random: Random): SubtractionRows =>
    heapsOf(between(random, 5, 14), between(random, 15, 24));
  return (
    <FindMove
      game={GAME}
      words={useWords(subtractionWords)}
      start={heapsOf(13, 19)}
      bounds={{ rows: { least: 2, most: 2 }, sticks }}
      fresh={fresh}
      hints={({ heaps }) => [
        t("hint.equal"),
        ...heaps.map((heap) => {
          const takes = Array.from(membersUpTo("squares", heap));
          const values = valuesOf(takes.map((take) => heap - take));
          return t("hint.values", { heap, value: valuesOf([heap]), takes, values });
        }),
      ]}
      working={({ heaps }) => (
        <p>{t("working.values", { values: valuesOf(heaps), sum: nimSum(valuesOf(heaps)) })}</p>
      )}
    />
  );
}
