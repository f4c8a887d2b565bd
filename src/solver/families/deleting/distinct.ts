import { paths } from "./paths";
import type { Carving, Pieces } from "./pieces";

/** How a move stands after its first few heaps. */
export interface Tally {
  readonly split: number;
  /** The heaps left so far, and how many of them passed the caller's test. */
  readonly made: number;
  readonly counted: number;
}

interface Step extends Tally {
  readonly pieces: Pieces;
  /** Equal for two beginnings that leave the same heaps. */
  readonly leaves: number;
}

const START: Step = { split: 0, made: 0, counted: 0, pieces: [], leaves: 0 };

/**
 * The moves made of one of the `fates` of each heap, and of those that leave the same heaps only
 * the first. Forty equal heaps can be halved in 10¹¹ ways with one result, so a repeat is dropped
 * as soon as it begins. For all callers to agree on the first, deleting is each heap's last fate.
 * The fates still to come may depend on the heaps left so far, and on whether any was split.
 */
export function* distinctCarvings(
  heaps: readonly number[],
  fates: (heap: number, index: number, tally: Tally) => Iterable<Pieces>,
  counts: (piece: number) => boolean = () => false,
): Iterable<Carving> {
  const names = new Map<string, number>();
  const extend = (leaves: number, piece: number): number => {
    const key = `${leaves} ${piece}`;
    if (!names.has(key)) names.set(key, names.size + 1);
    return names.get(key) ?? 0;
  };
  const seen = new Set<string>();
  const moves = paths<Step>(heaps.length, function* (index, before = START) {
    for (const pieces of fates(heaps[index] ?? 0, index, before)) {
      const split = before.split + Number(pieces.length > 1);
      const leaves = pieces.reduce(extend, before.leaves);
      const key = `${index} ${leaves} ${Math.sign(split)}`;
      if (seen.has(key)) continue;
      seen.add(key);
      yield {
        pieces,
        leaves,
        split,
        made: before.made + pieces.length,
        counted: before.counted + pieces.filter(counts).length,
      };
    }
  });
  for (const move of moves) yield move.map(({ pieces }) => pieces);
}
