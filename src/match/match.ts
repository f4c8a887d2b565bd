import type { Game, Tally } from "@/solver/game";
import { type Field, listField } from "@/solver/input/fields";
import { LEVELS } from "@/solver/opponent";
import { Refusal, excerpt } from "@/solver/refusal";
import type { Ruleset } from "@/solver/ruleset";
import type { Player } from "@/text/words";

export const SEATS = ["you", "computer"] as const;
export type Seat = (typeof SEATS)[number];

export const OPPONENTS = [...LEVELS, "friend"] as const;
export type Opponent = (typeof OPPONENTS)[number];

export type { Player };

/** All that there is to a match. Turn, position and result follow from it. */
export interface MatchRecord<P extends object, M> {
  readonly game: Game<P, M>;
  readonly start: P;
  readonly first: Seat;
  readonly opponent: Opponent;
  readonly moves: readonly M[];
}

export interface Turn<P, M> {
  readonly by: Player;
  readonly move: M;
  readonly before: P;
  readonly after: P;
}

export interface Standing<P, M> {
  readonly position: P;
  readonly turns: readonly Turn<P, M>[];
  /** Whose move it is, until the game is over. */
  readonly mover: Player | undefined;
  /** Nobody, while the game goes on or once it is drawn. */
  readonly winner: Player | undefined;
  /** In a scoring game. */
  readonly tally?: Tally;
}

export type MatchAction<M> =
  | { readonly type: "move"; readonly move: M; readonly byComputer: boolean }
  | { readonly type: "undo" }
  | { readonly type: "restart" };

export function playerAt(
  { first, opponent }: { first: Seat; opponent: Opponent },
  turn: number,
): Player {
  const opens = turn % 2 === 0;
  if (opponent === "friend") return opens ? "first" : "second";
  return opens === (first === "you") ? "you" : "computer";
}

export function standing<P extends object, M>(record: MatchRecord<P, M>): Standing<P, M> {
  const { game, start, moves } = record;
  let position = start;
  const turns = moves.map((move, turn) => {
    const before = position;
    position = game.rules.apply(before, move);
    return { by: playerAt(record, turn), move, before, after: position };
  });
  const next = playerAt(record, moves.length);
  const tally = game.scores?.tally(start, moves);
  if (!game.isOver(position)) return { position, turns, tally, mover: next, winner: undefined };
  const winners = { N: next, P: playerAt(record, moves.length + 1), draw: undefined };
  const winner = winners[tally?.result ?? game.outcome(position)];
  return { position, turns, tally, mover: undefined, winner };
}

/** The moves of the match after an action. An illegal or out-of-turn move changes nothing. */
export function reduce<P extends object, M>(
  record: MatchRecord<P, M>,
  action: MatchAction<M>,
): readonly M[] {
  const { position, turns, mover } = standing(record);
  switch (action.type) {
    case "move": {
      const inTurn = (mover === "computer") === action.byComputer;
      const legal = inTurn && record.game.rules.allows(position, action.move);
      return legal ? [...record.moves, action.move] : record.moves;
    }
    case "undo": {
      const last = turns.findLastIndex(({ by }) => by !== "computer");
      return last < 0 ? record.moves : record.moves.slice(0, last);
    }
    case "restart":
      return [];
  }
}

/** Longer than any game that can be drawn. */
const MOST_MOVES = 5_000;

/** The moves of a game from `start`, as a link carries them. Each must be legal in its turn. */
export function movesField<P extends object, M>(
  rules: Ruleset<P, M>,
  start: P,
): Field<readonly M[]> {
  const list = listField(rules.notation, MOST_MOVES);
  return {
    read(raw) {
      const moves = list.read(raw);
      moves.reduce((position, move) => {
        if (rules.allows(position, move)) return rules.apply(position, move);
        throw new Refusal("notAMove", { text: excerpt(rules.notation.write(move)) });
      }, start);
      return moves;
    },
    write: (moves) => list.write(moves),
  };
}
