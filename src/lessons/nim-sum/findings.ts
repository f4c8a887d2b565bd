import { range } from "d3-array";
import { type Field, choiceField, listField } from "@/solver/input/fields";
import { type Snap, isFair, snapsOf } from "@/solver/games/nim/snaps";
import { LONGEST_ON_SHELF } from "./positions";

export const SHELF: readonly number[] = range(1, LONGEST_ON_SHELF + 1);

/** A snap and its mirror image are one finding, with one name. */
export function nameOf(snap: Snap): string {
  return `${Math.min(...snap)}-${Math.max(...snap)}`;
}

export const EVERY_SNAP: readonly string[] = SHELF.flatMap(snapsOf).map(nameOf);

/** The names of the snaps whose verdict the reader knows. */
export const findingsField: Field<readonly string[]> = listField(
  choiceField(EVERY_SNAP),
  EVERY_SNAP.length,
);

/** A row `snaps` once one fair snap is known, and `holds` once every snap has failed. */
export function standingOf(row: number, known: readonly string[]): "snaps" | "holds" | "open" {
  const snaps = snapsOf(row);
  const tried = snaps.filter((snap) => known.includes(nameOf(snap)));
  if (tried.some(isFair)) return "snaps";
  return tried.length === snaps.length ? "holds" : "open";
}
