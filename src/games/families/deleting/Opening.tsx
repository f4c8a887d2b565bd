import type { ReactElement } from "react";
import { useMatch } from "@/match/use-match";
import { usePosition } from "@/match/use-position";
import { Board } from "./Board";
import { type DeleteGame, MOST_STICKS } from "./use-exercise";

interface Props {
  readonly game: DeleteGame;
  readonly heaps: readonly number[];
}

/** A match of a lesson, with no task set. */
export function Opening({ game, heaps }: Props): ReactElement {
  const rows = { least: heaps.length, most: heaps.length };
  const [start] = usePosition(game.rules, { heaps }, { rows, sticks: { most: MOST_STICKS } });
  return <Board match={useMatch(game, start)} chooseFirst />;
}
