import type { Game } from "@/solver/game";
import { type HeapBounds, wholeField } from "@/solver/input/fields";
import type { Ring, Takes } from "@/solver/families/ring/moves";

/** A link may change the heaps' sizes, up to what the page can answer for between two frames. */
export function boundsOf({ heaps: { length } }: Ring, most = 9): HeapBounds {
  return { rows: { least: length, most: length }, sticks: { most } };
}

/** The same game with its window fixed, since a figure's words and arcs are for one width. */
export function withWindow(game: Game<Ring, Takes>, k: number): Game<Ring, Takes> {
  const fields = { ...game.rules.fields, k: wholeField(k, k) };
  return { ...game, rules: { ...game.rules, fields } };
}
