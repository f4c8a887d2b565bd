import { compileFormula } from "../language/compile";
import type { Evaluate } from "../language/operations";
import { type Refusal, attempt } from "../refusal";
import { conditionIn } from "./condition";
import type { Quantity } from "./worth";

/** "The mover loses exactly when `formula`", or "the Grundy value is `formula`". */
export interface Claim {
  readonly about: Quantity;
  readonly formula: string;
}

/** What a claim says of some heaps, called `names`. A `Refusal` says what cannot be read or settled. */
export function compileStrictly({ about, formula }: Claim, names: readonly string[]): Evaluate {
  const example = names.length === 1 ? "n mod 4 = 0" : "a = b";
  return about === "outcome"
    ? conditionIn(names, formula, example)
    : compileFormula(formula, names).evaluate;
}

/** The same for drawing, which must not fail: once the claim cannot be settled, it has no value. */
export function compileClaim(claim: Claim, names: readonly string[]): Evaluate {
  const evaluate = compileStrictly(claim, names);
  let said: number | Refusal = 0;
  return (heaps) => {
    if (typeof said === "number") said = attempt(() => evaluate(heaps));
    return typeof said === "number" ? said : NaN;
  };
}

/** Whether what a claim `said` of a position is true of its `worth`. */
export function agrees(about: Quantity, said: number, worth: number): boolean {
  return said === (about === "grundy" ? worth : Number(worth === 0));
}
