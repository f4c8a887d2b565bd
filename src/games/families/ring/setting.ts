import type { Game } from "@/solver/game";
import { type HeapBounds, wholeField } from "@/solver/input/fields";
import type { Ring, Takes } from "@/solver/families/ring/moves";
import { between } from "@/solver/random";
import type { Exercise } from "@/match/exercises/exercise";
import { type Match, useMatch } from "@/match/use-match";
import { usePosition } from "@/match/use-position";

/** A link may change the heaps' sizes, up to what the page can answer for between two frames. */
function boundsOf({ heaps: { length } }: Ring, most = 9): HeapBounds {
  return { rows: { least: length, most: length }, sticks: { most } };
}

/** The same game with its window fixed, since a figure's words and arcs are for one width. */
function withWindow(game: Game<Ring, Takes>, k: number): Game<Ring, Takes> {
  const fields = { ...game.rules.fields, k: wholeField(k, k) };
  return { ...game, rules: { ...game.rules, fields } };
}

/** A lesson's match, which a link may begin from other sizes. */
export function useRingMatch(game: Game<Ring, Takes>, opening: Ring): Match<Ring, Takes> {
  const [start] = usePosition(withWindow(game, opening.k).rules, opening, boundsOf(opening));
  return useMatch(game, start);
}

/** An exercise on rings like `start`, dealt with up to `dealt` sticks in a heap. */
export function ringExercise(
  game: Game<Ring, Takes>,
  start: Ring,
  dealt: number,
  most = dealt,
): Pick<Exercise<Ring, Takes>, "game" | "start" | "bounds" | "fresh"> {
  return {
    game: withWindow(game, start.k),
    start,
    bounds: boundsOf(start, most),
    fresh: (random) => ({ k: start.k, heaps: start.heaps.map(() => between(random, 1, dealt)) }),
  };
}
