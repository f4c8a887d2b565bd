import { cache } from "../cache";
import { compileFormula } from "../language/compile";
import { Refusal, excerpt } from "../refusal";
import type { Field } from "./fields";

/** A formula in one variable, read as a number of sticks. */
export interface Limit {
  /** Rounded down, and at least 0. Throws a `Refusal` where the formula has no value. */
  readonly at: (value: number) => number;
  /** Equal for formulas that differ only in how they are typed, or by a `floor` around the whole. */
  readonly spelling: string;
}

const limits = cache<Limit>(64);

export function limitIn(name: string, formula: string): Limit {
  return limits(`${name} ${formula}`, () => {
    const { count, spelling } = compileFormula(formula, [name]);
    const values = [0];
    return {
      spelling: spelling.replace(/^floor\(((?:[^()]|\([^()]*\))*)\)$/, "$1"),
      at(value) {
        values[0] = value;
        const result = count(values);
        if (Number.isNaN(result)) throw new Refusal("formulaNoValue", { name, value }, "limit");
        return result;
      },
    };
  });
}

/** A formula in the variable `name`. A position keeps it as the reader wrote it. */
export function limitField(name: string): Field<string> {
  return {
    read(raw) {
      if (typeof raw !== "string" && typeof raw !== "number") {
        throw new Refusal("unreadable", { text: excerpt(raw) });
      }
      limitIn(name, String(raw));
      return String(raw).trim();
    },
    write: (formula) => formula,
  };
}
