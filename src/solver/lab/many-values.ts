import type { Rows } from "../rows";
import { grundyValues } from "../grundy";
import type { Whole } from "../input/fields";
import { grundySearch } from "../search";
import type { AnyRules } from "./subject";

/**
 * Grundy values for one position after another. A formula that knows only who wins starts a search
 * of its own each time, so any game that is not known to do better shares one search here.
 */
export function manyValues(rules: AnyRules): (position: object) => Whole {
  const [byFormula, searched] = [grundyValues(rules), grundySearch(rules)];
  if (rules.closedForm) return byFormula;
  return (position) =>
    ((position as Partial<Rows>).heaps?.length ?? 0) > 1 ? searched(position) : byFormula(position);
}
