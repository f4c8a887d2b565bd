import type { ComponentType, ReactNode } from "react";
import type { Take } from "@/solver/rows";
import type { Field } from "@/solver/input/fields";
import type { ScoredGame } from "@/solver/payoff";
import type { Random } from "@/solver/random";
import type { Words } from "@/text/words";
import { pageRandom } from "@/kit/frame/page-random";
import { type Inputs, useFields } from "@/kit/frame/use-field";
import type { MatchViewProps } from "@/match/match-view";

/** An exercise on a game that is played for points. */
export interface ScoringExercise<P extends object, M extends Take> {
  readonly game: ScoredGame<P, M>;
  readonly start: P;
  /** The fields that a link or a fresh question may change, kept small enough to search at once. */
  readonly fields: { readonly [K in keyof P]?: Field<P[K]> };
  readonly fresh: (random: Random) => P;
  /** Whether a fresh position makes a good question. Those that do not are drawn again. */
  readonly suits?: (position: P) => boolean;
  /** Nudges for a position, the gentlest first. The solver's own answer is added last. */
  readonly hints: (position: P) => readonly ReactNode[];
  readonly View: ComponentType<MatchViewProps<P, M>>;
  readonly words: Words<P, M>;
}

const DRAWS = 200;

/** The position that the exercise asks about, and a way to draw another. */
export function useQuestion<P extends object, M extends Take>(
  exercise: ScoringExercise<P, M>,
): [P, () => void] {
  const { game, start, fields, fresh, suits = () => true } = exercise;
  const inputs = Object.entries<Field<unknown> | undefined>(fields).map(([name, field]) => [
    name,
    { field, initial: start[name as keyof P] },
  ]);
  const [own, setOwn] = useFields(Object.fromEntries(inputs) as Inputs<P>, "setup");
  const position = { ...start, ...own };

  function another(): void {
    for (let draw = 0; draw < DRAWS; draw++) {
      const next = fresh(pageRandom);
      if (game.rules.key(next) === game.rules.key(position) || !suits(next)) continue;
      setOwn(next);
      return;
    }
  }
  return [position, another];
}
