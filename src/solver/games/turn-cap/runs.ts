import type { Band } from "./theorem";

/**
 * The runs of losing heaps up to `to`, on each of the first `turns` turns. It works back from the
 * last turn that a game can reach, so unlike the band theorem it serves a cap that falls.
 */
export function losingRuns(f: (turn: number) => number, turns: number, to: number): Band[][] {
  const caps = Array.from({ length: turns + to }, (_, index) => f(index + 1));
  const rows: Band[][] = [];
  let next: Band[] = [{ least: 0, most: 0 }];
  for (const cap of caps.toReversed()) {
    const runs: Band[] = [];
    for (let heap = 0; heap <= to; heap++) {
      if (cap > 0 && next.some(({ least, most }) => heap > least && heap <= most + cap)) continue;
      const least = runs.at(-1)?.most === heap - 1 ? (runs.pop() as Band).least : heap;
      runs.push({ least, most: heap });
    }
    rows.unshift(runs);
    next = runs;
  }
  return rows.slice(0, turns);
}
