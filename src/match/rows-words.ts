/** The sentences of a match on plain rows, for figures that say them in a frame of their own. */
import type { ReactNode } from "react";
import type { Whole } from "@/solver/input/fields";
import type { Rows, Take } from "@/solver/rows";
import type { Play } from "@/solver/ruleset";
import { type AnyRows, stickWords } from "@/text/rows-words";
import type { FigureText } from "@/kit/frame/text";
import type { Standing, Turn } from "./match";
import { goalOf, matchInWords } from "./words";

/** "Take 1 to 3 sticks. The last stick loses." */
export function rulesInWords(t: FigureText, position: AnyRows<Whole>, play: Play): ReactNode {
  return goalOf(stickWords(t), position, play);
}

/** "The computer took 2 from row 3, leaving 1, 3, 3, 7." */
export function turnInWords(t: FigureText, turn: Turn<Rows, Take>): string {
  return stickWords(t).played(t(`player.${turn.by}`), turn);
}

/** The last move, then whose turn it is or who has won. */
export function standingInWords(t: FigureText, now: Standing<Rows, Take>): ReactNode {
  return matchInWords(t, stickWords(t), now);
}
