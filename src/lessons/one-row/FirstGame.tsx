import type { ReactElement } from "react";
import { RowsMatch } from "@/match/RowsMatch";
import { useMatch } from "@/match/use-match";
import { GAMES, rowOf } from "@/games/one-row/rows";

/** The game itself, with no aids. */
export function FirstGame({ P, n }: { P: number; n: number }): ReactElement {
  return <RowsMatch match={useMatch(GAMES.misere, rowOf(P, n))} chooseFirst />;
}
