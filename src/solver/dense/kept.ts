import { cache } from "../cache";
import type { Outcome, Play, Values } from "../ruleset";
import { type Corner, holds } from "./cells";
import { type DenseTable, type Retreats, outcomeIn, sieve } from "./sieve";

interface Filled {
  readonly corner: Corner;
  readonly values: Values;
}

const boxes = cache<Filled>(16, ({ values }) => values.length);

/**
 * A box that holds `heaps`. It is kept under its `key`, so that one box answers for a whole match;
 * callers share it and must not write to it.
 */
export function keptBox<T extends Filled>(key: string, heaps: Corner, fill: () => T): T {
  return boxes(`${heaps.length} ${key}`, fill, ({ corner }) => holds(corner, heaps)) as T;
}

/** A sieved box that holds `heaps`. The name of the `game` must tell its rules from any others. */
export function sievedBox(
  game: string,
  heaps: readonly number[],
  retreats: () => Retreats,
  play: Play,
): DenseTable {
  return keptBox(`${game}/${play}`, heaps, () => sieve(heaps, retreats(), play));
}

/** Who wins, from the box below `heaps`. */
export function sievedOutcome(
  game: string,
  heaps: readonly number[],
  retreats: () => Retreats,
  play: Play,
): Outcome {
  return outcomeIn(sievedBox(game, heaps, retreats, play), heaps);
}
