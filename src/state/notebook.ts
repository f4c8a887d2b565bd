import type { Field } from "@/solver/input/fields";
import type { PhraseValue } from "@/text/phrase";
import { change, current, stored } from "./state";

export interface Input<T> {
  readonly field: Field<T>;
  readonly initial: T;
}

/** What prose can show (`<Value>`, `\val`), or choose by (`<When>`, `<Predict>`). */
export type Shown = PhraseValue | boolean;

/** A lesson's named inputs, and the values that its prose asks the solver for. */
export interface Notebook<I = Record<string, unknown>> {
  readonly inputs: { readonly [K in keyof I]: Input<I[K]> };
  /** An input or a derived value by name, as things now stand. `seen` hears of each input used. */
  value(name: string, seen?: (input: string) => void): Shown;
  set<K extends keyof I & string>(name: K, value: I[K]): void;
}

export function input<T>(field: Field<T>, initial: NoInfer<T>): Input<T> {
  return { field, initial };
}

export function defineNotebook<I extends Record<string, Shown>>(
  inputs: Notebook<I>["inputs"],
  derived: Readonly<Record<string, (inputs: I) => Shown>>,
): Notebook<I> {
  return {
    inputs,
    value(name, seen) {
      const values = {} as I;
      for (const [key, { field, initial }] of Object.entries<Input<unknown>>(inputs)) {
        const get = (): unknown => {
          seen?.(key);
          return current(key, field, initial);
        };
        Object.defineProperty(values, key, { get, enumerable: true });
      }
      const value = name in inputs ? values[name] : derived[name]?.(values);
      if (value === undefined) throw new Error(`This lesson's notebook has no value "${name}"`);
      return value;
    },
    set(name, value) {
      change({ [name]: stored(inputs[name].field, value, inputs[name].initial) });
    },
  };
}
