import { nim } from "../games/nim/rules";
import type { Rows, Take } from "../rows";
import type { Ruleset } from "../ruleset";
import { grundySearch } from "../search";

/** A sum of one-row games: a move takes, from one row, a number in that row's own set. */
export function takingFromSets(sets: readonly (readonly number[])[]): Ruleset<Rows, Take> {
  const inSet = ({ row, take }: Take): boolean => sets[row]?.includes(take) ?? false;
  return {
    ...nim,
    id: "taking-from-sets",
    moves: (position) => [...nim.moves(position)].filter(inSet),
    allows: (position, move) => nim.allows(position, move) && inSet(move),
    key: ({ heaps }) => heaps.join(","),
    formula: undefined,
  };
}

/** The Grundy value of a single row of each size, when a move takes a number in `set`. */
export function valuesFor(set: readonly number[]): (heap: number) => number {
  const grundy = grundySearch(takingFromSets([set]));
  return (heap) => grundy({ heaps: [heap] });
}
