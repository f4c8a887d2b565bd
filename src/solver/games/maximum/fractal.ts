import { firstOccurrences } from "./theorem";

/** The place to which each term slides once first occurrences are deleted; those have none. */
export function landings(values: readonly number[]): (number | undefined)[] {
  let next = 0;
  return firstOccurrences(values).map((first) => (first ? undefined : next++));
}

/** The first term to slide on to a different value. A fractal sequence has none. */
export function firstMisfit(
  values: readonly number[],
): { readonly from: number; readonly to: number } | undefined {
  for (const [from, to] of landings(values).entries()) {
    if (to !== undefined && values[to] !== values[from]) return { from, to };
  }
  return undefined;
}
