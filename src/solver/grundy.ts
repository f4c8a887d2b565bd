import type { Whole } from "./input/fields";
import { Refusal, attempt } from "./refusal";
import type { Ruleset } from "./ruleset";
import { FULL_BUDGET, grundySearch } from "./search";

/** Whether a position is worth a Nim heap in normal play, alone and as part of any sum. */
export function hasGrundyValue<P extends object, M>(rules: Ruleset<P, M>, position: P): boolean {
  return !rules.partisan && !rules.scoredGame && !rules.blocks?.(position);
}

/** Grundy values by the ruleset's formula where it applies, and by one shared search elsewhere. */
export function grundyValues<P extends object, M>(rules: Ruleset<P, M>): (position: P) => Whole {
  const { formula } = rules;
  const searched = grundySearch(rules);
  return (position) =>
    formula?.grundy && formula.covers(position, "normal")
      ? formula.grundy(position)
      : searched(position);
}

/** For a formula that knows only who wins: a search, refused at once if its `moves` cannot fit. */
export function grundyWithin<P extends object, M>(
  rules: Ruleset<P, M>,
  position: P,
  moves: number,
): number {
  if (moves > FULL_BUDGET.moves) throw new Refusal("searchBudget", { ...FULL_BUDGET });
  return grundySearch(rules)(position);
}

/** One Grundy value, or nothing if there is none or it is past the budget. The outcome may still be known. */
export function grundyOf<P extends object, M>(
  rules: Ruleset<P, M>,
  position: P,
): Whole | undefined {
  if (!hasGrundyValue(rules, position)) return undefined;
  const value = attempt(() => grundyValues(rules)(position));
  return value instanceof Refusal ? undefined : value;
}
