import type { ReactElement } from "react";
import { RowsMatch } from "@/match/RowsMatch";
import { useMatch } from "@/match/use-match";
import { useWords } from "@/match/words";
import subtractionWords from "@/games/subtraction/words";
import { FIRST_HEAP, FIRST_SET, GAME } from "./games";

const START = { heaps: [FIRST_HEAP], set: FIRST_SET };

/** The game itself, with no aids. */
export function FirstGame(): ReactElement {
  return <RowsMatch match={useMatch(GAME, START)} words={useWords(subtractionWords)} chooseFirst />;
}
