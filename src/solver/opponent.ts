import { type Game, firstOf } from "./game";
import { type Random, pick } from "./random";
import { Refusal, attempt } from "./refusal";

export const LEVELS = ["perfect", "fallible", "random"] as const;
export type Level = (typeof LEVELS)[number];

/** A position can have 10¹⁰⁰ moves, so an opponent looks only at the mildest few. */
const MOVES_WEIGHED = 48;
const MOVES_AT_RANDOM = 2_000;

/** The fallible opponent misses a win this often, unless the choice is as small as PLAIN_CHOICE. */
const SLIP_CHANCE = 0.8;
const PLAIN_CHOICE = 2;

/** The move after which a guessing opponent is least likely to find a winning reply. */
function stubbornMove<P extends object, M>(
  game: Game<P, M>,
  position: P,
  random: Random,
): M | undefined {
  const { rules } = game;
  const weighed = firstOf(rules.moves(position), MOVES_WEIGHED).map((move) => {
    const next = rules.apply(position, move);
    const replies = firstOf(rules.moves(next), MOVES_WEIGHED).length;
    // The position is lost whatever is played, so a reply too deep to search is no reason to stall.
    const wins = attempt(() => game.winningMoves(next, MOVES_WEIGHED).length);
    return { move, ease: replies === 0 || wins instanceof Refusal ? Infinity : wins / replies };
  });
  const least = Math.min(...weighed.map(({ ease }) => ease));
  const hardest = weighed.filter(({ ease }) => ease === least);
  return pick(random, hardest)?.move;
}

/**
 * The computer's move: always legal, and absent only when the game is over. Where it looks for a
 * win and finds none, it plays `whenLost`, or else its most stubborn move.
 */
export function chooseMove<P extends object, M>(
  game: Game<P, M>,
  position: P,
  level: Level,
  random: Random,
  whenLost = (lost: P): M | undefined => stubbornMove(game, lost, random),
): M | undefined {
  if (level !== "perfect") {
    const moves = firstOf(game.rules.moves(position), MOVES_AT_RANDOM);
    const slips = level === "random" || (moves.length > PLAIN_CHOICE && random() < SLIP_CHANCE);
    if (slips) return pick(random, moves);
  }
  const winning = game.winningMoves(position, MOVES_WEIGHED);
  return pick(random, winning) ?? whenLost(position);
}
