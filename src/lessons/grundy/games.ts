import { gameOf } from "@/solver/game";
import { type Cut, octal } from "@/solver/games/octal/rules";
import { type SmallGame, cornerKing, countdown, sideBySide } from "@/solver/side-by-side";
import { plainHeaps } from "@/solver/families/octal/study";
import { inPairs } from "@/solver/games/octal/pairs";

export const FILES = 5;
export const RANKS = 4;

export const strip = countdown(9, [1, 3, 4]);
export const row = countdown(9, [1, 2, 3, 4]);
export const king = cornerKing(FILES, RANKS);

/** The games that stand side by side, in order. A sum of two leaves out the king. */
export const KINDS = ["strip", "row", "king"] as const;
export const GAMES: readonly SmallGame[] = [strip, row, king];

export const twoGames = gameOf(sideBySide(GAMES.slice(0, 2)), "normal");
export const threeGames = gameOf(sideBySide(GAMES), "normal");

export const TABLES = { a: { spots: [5, 7] }, b: { spots: [6, 7] } } as const;

export const KAYLES = "0.77";
const plainKayles = gameOf(octal, "normal");

/** Its first winning move is the one that the lesson teaches, where there is one: to leave pairs. */
export const kayles: typeof plainKayles = {
  ...plainKayles,
  winningMoves(position, most) {
    const mirrors = (cut: Cut): number => Number(inPairs(octal.apply(position, cut)));
    return [...plainKayles.winningMoves(position)]
      .sort((a, b) => mirrors(b) - mirrors(a))
      .slice(0, most);
  },
};
export const misereKayles = gameOf(octal, "misere");

/** One move to find, at each change of the rules. */
export const PUZZLES = {
  sum: { spots: [1, 3] },
  kayles: { heaps: [4], code: KAYLES },
  misere: { heaps: [3], code: KAYLES },
} as const;

export function kaylesValue(heap: number): number {
  return plainHeaps(KAYLES, heap).of(heap);
}
