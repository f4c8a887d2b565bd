import { cache } from "../cache";
import type { Field } from "../input/fields";
import { compileFormula } from "../language/compile";
import type { Evaluate } from "../language/operations";
import { Refusal, causeOf } from "../refusal";

const conditions = cache<Evaluate>(32);

/** A reader's formula that must be true or false. Throws a `Refusal`, which shows `example`. */
export function conditionIn(
  variables: readonly string[],
  formula: string,
  example: string,
): Evaluate {
  return conditions(`${variables.join()} ${formula}`, () => {
    if (formula.trim() === "") throw new Refusal("formulaEmpty", { example });
    const { evaluate, isCondition } = compileFormula(formula, variables);
    if (!isCondition) throw new Refusal("notACondition", { example });
    return evaluate;
  });
}

/** A rule as the reader wrote it. Its ruleset's `check` compiles it. */
export const ruleField: Field<string> = { read: String, write: String };

/** Runs `work`, and blames any refusal on the field `rule`. */
export function asRule<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(...causeOf(error, "rule")) : error;
  }
}
