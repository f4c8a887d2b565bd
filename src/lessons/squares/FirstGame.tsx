import type { ReactElement } from "react";
import { RowsMatch } from "@/match/RowsMatch";
import { useMatch } from "@/match/use-match";
import { useWords } from "@/match/words";
import subtractionWords from "@/games/subtraction/words";
import { FIRST_HEAP, GAME, heapsOf } from "./game";

const START = heapsOf(FIRST_HEAP);

/** The game itself, with no aids. */
export function FirstGame(): ReactElement {
  return <RowsMatch match={useMatch(GAME, START)} words={useWords(subtractionWords)} chooseFirst />;
}
