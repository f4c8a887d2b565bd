import { cache, tabled } from "../cache";
import { type Rows, type Take, sortedRows } from "../rows";
import { type Measure, sumOfHeaps } from "../sums";
import { type Takes, type TakesOf, longest, taking } from "../takes";
import { heapsField, inNumbers } from "../input/fields";
import { LIMITS } from "../limits";
import type { Evaluate } from "../language/operations";
import type { Progress, Ruleset, Values } from "../ruleset";
import { asRule, conditionIn, ruleField } from "./condition";
import { ownTable } from "./own-table";

export interface OwnRows extends Rows {
  /** A condition in the formula language. A move for which it has no value is not allowed. */
  readonly rule: string;
}

export const LONGEST_OWN_HEAP = 5_000;

const conditionOf = (rule: string): Evaluate =>
  asRule(() => conditionIn(["t", "n"], rule, "t <= 3"));

const lists = cache<Takes>(256);

const takes: TakesOf<OwnRows> = ({ rule }, heap) =>
  lists(`${heap} ${rule}`, () => {
    const allows = conditionOf(rule);
    const amounts: number[] = [];
    for (let take = 1; take <= heap; take++) if (allows([take, heap]) === 1) amounts.push(take);
    return {
      count: amounts.length,
      at: (index) => amounts[index] ?? 0,
      has: (take) => amounts.includes(take),
    };
  });

/** The values of one heap, from 0 to at least `to`. */
export function ownTakeValues(
  rule: string,
  to: number,
  measure: Measure,
  progress?: Progress,
): Values {
  const allows = conditionOf(rule);
  const asked = new Float64Array(2);
  const leaves: Evaluate = (heaps) => {
    asked[1] = heaps[0] as number;
    asked[0] = asked[1] - (heaps[1] as number);
    return allows(asked);
  };
  return tabled(`own ${measure} ${rule}`, to, (most) =>
    ownTable(leaves, [most], measure, progress),
  );
}

/** The reader's own game: take `t` from one heap of `n` whenever `rule` holds. */
export const ownTake: Ruleset<OwnRows, Take> = {
  id: "own-take",
  closedForm: true,
  example: { rule: "t = 1 or t = 3 or t = 4", heaps: "17" },
  fields: {
    rule: ruleField,
    heaps: heapsField(inNumbers, {
      rows: { most: LIMITS.drawnRows },
      sticks: { most: LONGEST_OWN_HEAP },
    }),
  },
  check: ({ rule }) => void conditionOf(rule),
  ...taking(takes),
  // The rule is left out: it never changes in a game, and a long key would use up the budget.
  key: ({ heaps }) => sortedRows(heaps).join(","),
  formula: sumOfHeaps(takes, (position, measure) => {
    const values = ownTakeValues(position.rule, longest(position), measure);
    return { of: (heap) => values[heap] ?? 0 };
  }),
};
