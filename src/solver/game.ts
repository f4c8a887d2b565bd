import type { Budget } from "./limits";
import type { Game, Outcome, Play, Ruleset } from "./ruleset";
import { outcomeSearch } from "./search";

// A ruleset and a game each mention the other, so their types are declared together.
export type { Game, Scores, Tally } from "./ruleset";

/** The first `most` items of a list that may be too long to finish. */
export function firstOf<T>(items: Iterable<T>, most: number): T[] {
  const taken: T[] = [];
  if (most < 1) return taken;
  for (const item of items) {
    if (taken.push(item) >= most) break;
  }
  return taken;
}

/** Answers by the ruleset's formula where it applies, and by search elsewhere. */
export function gameOf<P extends object, M>(
  rules: Ruleset<P, M>,
  play: Play,
  budget?: Budget,
): Game<P, M> {
  if (rules.scoredGame) return rules.scoredGame(budget);
  const { formula } = rules;
  const searched = outcomeSearch(rules, play, budget);

  const outcome = (position: P): Outcome =>
    formula?.covers(position, play) ? formula.outcome(position, play) : searched(position);

  function* winning(position: P): Iterable<M> {
    if (formula?.winningMoves && formula.covers(position, play)) {
      yield* formula.winningMoves(position, play);
    } else if (outcome(position) === "N") {
      for (const move of rules.moves(position)) {
        if (outcome(rules.apply(position, move)) === "P") yield move;
      }
    }
  }

  function* distinct(position: P): Iterable<M> {
    for (const move of winning(position)) if (!rules.repeats?.(position, move)) yield move;
  }

  return {
    rules,
    play,
    outcome,
    winningMoves: (position, most = Infinity) => firstOf(distinct(position), most),
    isOver: (position) => firstOf(rules.moves(position), 1).length === 0,
  };
}
