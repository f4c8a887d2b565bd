import { least } from "d3-array";
import { type Cutting, piecesAt } from "@/solver/families/deleting/cutting";
import type { Carving } from "@/solver/families/deleting/pieces";

/** What the reader has done to one heap: cut it at these places, or with none, struck it out. */
export interface Mark {
  readonly row: number;
  readonly cuts: readonly number[];
}

/** A heap's cuts with one more. If it has all that it may, the nearest moves to the new place. */
export function withCut(
  cuts: readonly number[],
  at: number,
  { parts }: Cutting,
): readonly number[] {
  if (cuts.includes(at)) return cuts;
  const moved = cuts.length < parts - 1 ? undefined : least(cuts, (cut) => Math.abs(cut - at));
  return [...cuts.filter((cut) => cut !== moved), at];
}

export function toggled(cuts: readonly number[], at: number, cutting: Cutting): readonly number[] {
  return cuts.includes(at) ? cuts.filter((cut) => cut !== at) : withCut(cuts, at, cutting);
}

/** The marks after a press on a place of a heap, or on its number. Past a limit, the oldest goes. */
export function pressed(
  marks: readonly Mark[],
  cutting: Cutting,
  row: number,
  at?: number,
): readonly Mark[] {
  const own = marks.find((mark) => mark.row === row);
  const others = marks.filter((mark) => mark !== own);
  const strikes = at === undefined;
  const cuts = strikes ? [] : toggled(own?.cuts ?? [], at, cutting);
  if (strikes ? own?.cuts.length === 0 : cuts.length === 0) return others;
  const alike = others.filter((mark) => (mark.cuts.length === 0) === strikes);
  const room = cutting.most * (strikes ? cutting.parts - 1 : 1);
  return [...others.filter((mark) => alike.length < room || mark !== alike[0]), { row, cuts }];
}

/** The move as marked. Once the cuts leave no room for the other heaps, those are struck out too. */
export function carvingOf(
  marks: readonly Mark[],
  cutting: Cutting,
  heaps: readonly number[],
): Carving {
  const full = marks.filter(({ cuts }) => cuts.length > 0).length * cutting.parts >= heaps.length;
  return heaps.map((heap, row) => {
    const cuts = marks.find((mark) => mark.row === row)?.cuts;
    if (cuts === undefined) return full ? [] : [heap];
    return cuts.length === 0 ? [] : piecesAt(cutting, heap, cuts);
  });
}

export interface Need {
  readonly what: "cuts" | "split" | "another" | "discard" | "strike" | "bigger";
  readonly count: number;
}

/** What a move that is begun still lacks, given how many of its whole heaps could be split. */
export function needOf(move: Carving, cutting: Cutting, splittable: number): Need | undefined {
  const { parts, fewest, discards } = cutting;
  const split = move.filter((pieces) => pieces.length > 1);
  const deleted = move.filter((pieces) => pieces.length === 0).length;
  const short = split.find((pieces) => pieces.length < parts);
  if (short) return { what: "cuts", count: parts - short.length };
  const count = Math.max(fewest, Math.ceil(deleted / (parts - 1))) - split.length;
  if (count > splittable) return { what: "bigger", count };
  if (count > 0)
    return { what: discards ? "discard" : split.length > 0 ? "another" : "split", count };
  const spare = split.length * (parts - 1) - deleted;
  return spare > 0 ? { what: "strike", count: spare } : undefined;
}
