import { type Question, fieldsOf } from "@/solver/input/query";

/** The option that sets a field: `max` is `--max`, and `toPlace` is `--to-place`. */
export function optionFor(field: string): string {
  return `--${field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** The names of a ruleset's fields. */
export function fieldNames(rules: Question["rules"]): string[] {
  return fieldsOf(rules).map(([name]) => name);
}

/** The names of its fields that are true or false. */
export function yesOrNoNames(rules: Question["rules"]): string[] {
  return fieldsOf(rules).flatMap(([name, field]) => (field.yesOrNo ? [name] : []));
}

/** An option as the help shows it: `--max MAX`. */
export function usageOf(rules: Question["rules"], name: string): string {
  const value = yesOrNoNames(rules).includes(name) ? "true|false" : name.toUpperCase();
  return `${optionFor(name)} ${value}`;
}
