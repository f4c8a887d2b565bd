import { useState } from "react";
import { type Takes, afterTakes, takesOf } from "@/solver/families/several-rows";
import type { Rows } from "@/solver/rows";
import type { Keys } from "@/kit/controls/keys";
import { useDraft } from "@/match/use-draft";
import type { Match } from "@/match/use-match";

interface Options {
  /** The most that can be lifted from one row. */
  readonly most?: number;
  readonly onLift?: (row: number) => void;
}

interface Lifting<P> {
  readonly takes: Takes;
  /** The position as the move would leave it. */
  readonly left: P;
  readonly cursor: number;
  readonly setCursor: (row: number) => void;
  readonly lifted: (row: number) => number;
  readonly justTaken: (row: number) => number;
  readonly lift: (row: number, count: number) => void;
  /** Puts back what is lifted from every row but those that it `keeps`. */
  readonly putBack: (keeps?: (row: number) => boolean) => void;
  /** Home lifts all that it can at the cursor, End puts it back, and Enter makes the move. */
  readonly keys: Keys;
}

/** A move that takes from several rows, as the reader puts it together. */
export function useLifting<P extends Rows>(match: Match<P, Takes>, options: Options): Lifting<P> {
  const { most = Infinity, onLift } = options;
  const { position, open, moves } = match;
  const { heaps } = position;
  const [counts, setCounts] = useDraft<P, Takes, readonly number[]>(match, []);
  const [wanted, setCursor] = useState(0);
  const cursor = Math.min(wanted, heaps.length - 1);
  const takes = takesOf(counts);
  const lifted = (row: number): number => counts[row] ?? 0;

  const lift = (row: number, count: number): void => {
    setCursor(row);
    if (!open) return;
    const take = Math.max(0, Math.min(heaps[row] ?? 0, most, count));
    setCounts(heaps.map((_, at) => (at === row ? take : lifted(at))));
    onLift?.(row);
  };
  return {
    takes,
    left: afterTakes(position, takes),
    cursor,
    setCursor,
    lifted,
    justTaken: (row) => moves.at(-1)?.find((take) => take.row === row)?.take ?? 0,
    lift,
    putBack: (keeps) => setCounts(counts.map((count, row) => (keeps?.(row) ? count : 0))),
    keys: {
      home: () => lift(cursor, Infinity),
      end: () => lift(cursor, 0),
      enter: () => open && match.play(takes),
    },
  };
}
