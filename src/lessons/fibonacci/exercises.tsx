import type { ReactElement } from "react";
import type { CappedRows } from "@/solver/games/fibonacci/rules";
import { type Random, between } from "@/solver/random";
import { FindMove } from "@/match/exercises/FindMove";
import { WinFrom } from "@/match/exercises/WinFrom";
import type { Exercise } from "@/match/exercises/exercise";
import { useWords } from "@/match/words";
import fibonacciWords from "@/games/fibonacci/words";
import { BlockNote } from "./BlockNote";
import { ReachBoard } from "./ReachBoard";
import { GAME, MOST_STICKS, opening, sumOf } from "./positions";
import { useText } from "./text";

function useSetting(): Omit<Exercise<CappedRows>, "start" | "fresh"> {
  const t = useText();
  return {
    game: GAME,
    goal: t.rich("exercise.rule"),
    words: {
      ...useWords(fibonacciWords),
      position: ({ heaps: [heap = 0], cap }) =>
        heap > 0 ? t("position", { heap, cap }) : t("position.empty"),
    },
    bounds: { rows: { most: 1 }, sticks: { least: 1, most: MOST_STICKS } },
    hints: ({ heaps: [heap = 0] }) => [t("hint.cut"), t("hint.blocks", { sum: sumOf(heap) })],
    working: (position) => <BlockNote position={position} />,
    children: (input, match) => <ReachBoard input={input} match={match} />,
  };
}

function midGame(random: Random): CappedRows {
  return { heaps: [between(random, 9, 26)], cap: 2 * between(random, 1, 3) };
}

export function MidGame(): ReactElement {
  return <FindMove {...useSetting()} start={{ heaps: [24], cap: 4 }} fresh={midGame} mayBeLosing />;
}

export function LastMatch(): ReactElement {
  const fresh = (random: Random): CappedRows => opening(between(random, 13, MOST_STICKS));
  return <WinFrom {...useSetting()} start={opening(31)} fresh={fresh} />;
}
