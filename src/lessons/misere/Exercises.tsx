import type { ReactElement } from "react";
import { bigRows, stageOf } from "@/solver/big-rows";
import type { Rows } from "@/solver/rows";
import { between } from "@/solver/random";
import { FindMove } from "@/match/exercises/FindMove";
import { WinFrom } from "@/match/exercises/WinFrom";
import type { Exercise } from "@/match/exercises/exercise";
import { Reason } from "./Reason";
import { freshMixture, freshRows } from "./fresh";
import { GAMES } from "./positions";
import { useText } from "./text";

function useStrategy(): Pick<Exercise<Rows>, "game" | "bounds" | "hints" | "working"> {
  const t = useText();
  return {
    game: GAMES.misere,
    bounds: { rows: { most: 6 }, sticks: { most: 15 } },
    hints: ({ heaps }) => [t("hint.count"), t(`hint.${stageOf(heaps)}`, { big: bigRows(heaps) })],
    working: ({ heaps }) => <Reason heaps={heaps} />,
  };
}

export function OneMove(): ReactElement {
  const t = useText();
  return (
    <FindMove
      game={GAMES.misere}
      start={{ heaps: [5] }}
      bounds={{ rows: { most: 1 }, sticks: { least: 2, most: 12 } }}
      fresh={(random) => ({ heaps: [between(random, 2, 9)] })}
      task={t("one-move.task")}
      hints={() => [t("one-move.hint.1"), t("one-move.hint.2")]}
    />
  );
}

export function Mend(): ReactElement {
  return (
    <FindMove
      {...useStrategy()}
      start={{ heaps: [1, 1, 1, 5] }}
      fresh={(random) => freshRows(random, between(random, 1, 4), 1)}
    />
  );
}

export function Find(): ReactElement {
  return (
    <FindMove {...useStrategy()} mayBeLosing start={{ heaps: [1, 2, 5] }} fresh={freshMixture} />
  );
}

export function WholeGame(): ReactElement {
  return (
    <WinFrom
      {...useStrategy()}
      start={{ heaps: [1, 1, 3, 4] }}
      fresh={(random) => freshRows(random, between(random, 0, 2), between(random, 2, 3))}
    />
  );
}
