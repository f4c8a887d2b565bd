import { LIMITS } from "./limits";
import { Refusal, attempt } from "./refusal";
import type { Values } from "./ruleset";

/** What is kept under `key` if it still `serves`; otherwise `compute` replaces it. */
type Cache<T> = (key: string, compute: (outgrown?: T) => T, serves?: (kept: T) => boolean) => T;

/**
 * Remembers the `most` results last used, so that a figure can ask again on every render. Results
 * that are tables say how many cells they have, and fewer are kept if they would fill memory.
 */
export function cache<T>(most: number, cellsOf: (value: T) => number = () => 0): Cache<T> {
  const kept = new Map<string, T>();
  let cells = 0;

  function drop(key: string): void {
    if (kept.has(key)) cells -= cellsOf(kept.get(key) as T);
    kept.delete(key);
  }

  return (key, compute, serves) => {
    const known = kept.get(key) as T;
    const value = kept.has(key) && (serves?.(known) ?? true) ? known : compute(known);
    // A map lists its keys in the order of insertion, so the first is the least recently used.
    drop(key);
    kept.set(key, value);
    cells += cellsOf(value);
    while (kept.size > most || cells > 2 * LIMITS.tableCells) {
      drop(kept.keys().next().value as string);
    }
    return value;
  };
}

export function requireCells(cells: number): void {
  if (cells > LIMITS.tableCells) {
    throw new Refusal("tableCells", { cells, most: LIMITS.tableCells });
  }
}

interface Reach {
  readonly to: number;
  readonly values: Values;
}

const GROWTH = 1.5;
const tables = cache<Reach>(32, ({ values }) => values.length);

/**
 * A table that reaches at least `to`; callers share it and must not write to it. It grows by more
 * than is asked, so that asking heap by heap stays linear.
 */
export function tabled(key: string, to: number, compute: (to: number) => Values): Values {
  const reaching = (size: number): Reach => ({ to: size, values: compute(size) });
  return tables(
    key,
    (outgrown) => {
      const roomy = Math.ceil((outgrown?.to ?? 0) * GROWTH);
      const ahead = roomy > to ? attempt(() => reaching(roomy)) : undefined;
      return ahead === undefined || ahead instanceof Refusal ? reaching(to) : ahead;
    },
    (kept) => kept.to >= to,
  ).values;
}
