import type { Rows, Take } from "@/solver/rows";
import type { Field } from "@/solver/input/fields";
import { Refusal } from "@/solver/refusal";
import { type Standing, movesField, standing } from "@/match/match";
import { GAMES, loses } from "./positions";

const game = GAMES.misere;

/** A game in which "you" have whichever seat can force a win. */
export function strategyGame(start: Rows, moves: readonly Take[]): Standing<Rows, Take> {
  const first = loses("misere", start.heaps) ? "computer" : "you";
  return standing({ game, start, first, opponent: "random", moves });
}

/** The moves of such a game. The figure narrates a proof, so it refuses any that abandon the strategy. */
export function strategyMovesField(start: Rows): Field<readonly Take[]> {
  const legal = movesField(game.rules, start);
  return {
    read(raw) {
      const moves = legal.read(raw);
      const slip = strategyGame(start, moves).turns.find(
        ({ by, after }) => by === "you" && !loses("misere", after.heaps),
      );
      if (slip) throw new Refusal("notAMove", { text: game.rules.notation.write(slip.move) });
      return moves;
    },
    write: (moves) => legal.write(moves),
  };
}
