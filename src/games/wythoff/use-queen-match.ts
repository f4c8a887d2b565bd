import { type Game, gameOf } from "@/solver/game";
import { squareOf } from "@/solver/games/wythoff/rules";
import {
  type Blocked,
  type BlockingTurn,
  bestBlocks,
  wythoffTurns,
} from "@/solver/games/wythoff/turns";
import { useField } from "@/kit/frame/use-field";
import { movesField } from "@/match/match";
import { type Match, type MatchOptions, useFirst, useMatch, useOpponent } from "@/match/use-match";

/**
 * A match with or without blocks. Whoever starts moves the queen first, so the other player's
 * opening block comes before the list of moves, in the field `opening`.
 */
export function useQueenMatch(
  plain: Game<Blocked, BlockingTurn>,
  position: Blocked,
  options: MatchOptions<Blocked, BlockingTurn> = {},
): Match<Blocked, BlockingTurn> {
  const { blocks } = position;
  const game = blocks > 0 ? gameOf(wythoffTurns(plain.play), plain.play) : plain;
  const unblocked = blocks > 0 ? { heaps: squareOf(position), blocks } : position;
  const [first] = useFirst();
  const [opponent] = useOpponent(options.opponent);
  const [[opening], setOpening] = useField("opening", movesField(game.rules, unblocked), []);

  const byReader = blocks > 0 && (opponent === "friend" || first === "computer");
  const awaited = byReader && opening === undefined;
  const forbidden = (): Blocked["forbidden"] =>
    opening?.forbid ?? (byReader ? [] : bestBlocks(squareOf(position), blocks, game.play));
  const match = useMatch(game, blocks > 0 ? { ...unblocked, forbidden: forbidden() } : position, {
    ...options,
    pauseWhen: ({ turns }) => awaited && turns.length === 0,
  });

  if (awaited && match.moves.length === 0 && match.mover !== undefined) {
    return {
      ...match,
      position: unblocked,
      mover: opponent === "friend" ? "second" : "you",
      open: true,
      play: (turn) => setOpening([turn]),
    };
  }
  const restart = (): void => {
    match.restart();
    setOpening([]);
  };
  const undo = match.undo.possible ? match.undo : { possible: opening !== undefined, run: restart };
  return { ...match, restart, undo };
}
