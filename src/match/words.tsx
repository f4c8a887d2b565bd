import type { ReactNode } from "react";
import type { Play } from "@/solver/ruleset";
import { keepTogether } from "@/text/phrase";
import type { FigureText } from "@/kit/frame/text";
import type { Standing } from "./match";

/** How one game is spoken of: by its board, its exercises, and the hints and analysis of /play/. */
export interface Words<P, M> {
  /** The rules in force, with the ending. */
  goal(position: P, play: Play): ReactNode;
  /** "1, 3, 5, 7" */
  position(position: P): string;
  /** A phrase that can follow "chose to", such as "take 2 from row 3". */
  move(move: M, before: P): string;
  /** Whether `move` already says the position that it leaves, which is then not said twice. */
  readonly moveSaysPosition?: boolean;
  /** A move that shows how to type one, where the first legal move would give a hint away. */
  sample?(position: P): M | undefined;
  /** Which row a move takes from, as a hint. Only in a game on several rows. */
  row?(move: M, before: P): number | undefined;
  /** Whether the last stick has gone, in a game that can end that way. */
  emptied?(position: P): boolean;
  /** A sentence that gives the score, in a game that keeps one. */
  score?(now: Standing<P, M>): ReactNode;
}

/** Past this many characters a position is left out of a sentence; the board shows it. */
export const LONGEST_SPOKEN = 60;

export function capitalised(phrase: string): string {
  return phrase.charAt(0).toUpperCase() + phrase.slice(1);
}

/** Whose turn it is, or how the game has ended. */
export function moverInWords(
  t: FigureText,
  { mover, winner }: Pick<Standing<unknown, unknown>, "mover" | "winner">,
): ReactNode {
  return t.rich(winner ? `wins.${winner}` : mover ? `toMove.${mover}` : "drawn");
}

/** The last move, then whose turn it is or who has won. */
export function matchInWords<P, M>(
  t: FigureText,
  words: Words<P, M>,
  now: Standing<P, M>,
): ReactNode {
  const last = now.turns.at(-1);
  const heaps = words.position(now.position);
  const brief = now.mover === undefined || words.moveSaysPosition || heaps.length > LONGEST_SPOKEN;
  const played =
    last &&
    t(brief ? "played" : "playedLeaving", {
      player: t(`player.${last.by}`),
      move: words.move(last.move, last.before),
      heaps,
    });
  return (
    <>
      {played && keepTogether(played)} {now.mover === undefined && t("noMoveLeft")}{" "}
      {words.score?.(now)} {moverInWords(t, now)}
    </>
  );
}
