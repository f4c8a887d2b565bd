import { xor } from "./binary";
import type { Formula, Play } from "./ruleset";
import type { Rows, Take } from "./rows";
import { type TakesOf, longest, rowsLeft } from "./takes";

/** What is wanted of a single heap: its Grundy value, or only whether it loses under an ending. */
export type Measure = "grundy" | Play;

export interface HeapValues {
  /** 0 exactly where the mover loses. */
  of(heap: number): number;
  /** The heaps from `most` down to `least` that have `value`, where there are too many to try. */
  worth?(value: number, least: number, most: number): Iterable<number>;
}

/**
 * Sprague and Grundy: independent heaps add by the nim-sum of their values in normal play. Misère
 * values do not add, so there only a lone heap is covered. `valuesOf` must reach the longest heap.
 */
export function sumOfHeaps<P extends Rows>(
  takesOf: TakesOf<P>,
  valuesOf: (position: P, measure: Measure) => HeapValues,
): Formula<P, Take> {
  const sum = ({ heaps }: P, values: HeapValues): number =>
    heaps.reduce((soFar, heap) => xor(soFar, values.of(heap)), 0);

  function weigh(position: P, play: Play): { values: HeapValues; value: number } {
    const lone = rowsLeft(position) <= 1;
    const values = valuesOf(position, lone ? play : "grundy");
    return { values, value: lone ? values.of(longest(position)) : sum(position, values) };
  }

  return {
    covers: (position, play) => play === "normal" || rowsLeft(position) <= 1,
    outcome: (position, play) => (weigh(position, play).value === 0 ? "P" : "N"),
    grundy: (position) => sum(position, valuesOf(position, "grundy")),
    *winningMoves(position, play) {
      const { values, value } = weigh(position, play);
      if (value === 0) return;
      for (const [row, heap] of position.heaps.entries()) {
        const takes = takesOf(position, heap, row);
        if (takes.count === 0) continue;
        const wanted = xor(value, values.of(heap));
        if (values.worth) {
          const least = heap - takes.at(takes.count - 1);
          for (const left of values.worth(wanted, least, heap - takes.at(0))) {
            yield { row, take: heap - left };
          }
        } else {
          for (let index = 0; index < takes.count; index++) {
            const take = takes.at(index);
            if (values.of(heap - take) === wanted) yield { row, take };
          }
        }
      }
    },
  };
}
