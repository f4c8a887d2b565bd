import { type Counting, type Whole, heapsField, inBigints, inNumbers } from "../../input/fields";
import { boutonOutcome, losingSizes, nimSum } from "../../nim-sum";
import type { Ruleset } from "../../ruleset";
import { type Rows, type Take, sortedRows, takingFromOneRow } from "../../rows";

/** Nim: take any number of sticks from one row. */
export function nimCounting<N extends Whole>(count: Counting<N>): Ruleset<Rows<N>, Take<N>> {
  return {
    id: "nim",
    closedForm: true,
    example: { heaps: "1,3,5,7" },
    fields: { heaps: heapsField(count) },
    ...takingFromOneRow<N, Rows<N>>(count, () => Infinity),
    key: ({ heaps }) => sortedRows(heaps).join(","),
    takesFreely: true,
    inBigints: () => nimCounting(inBigints),
    formula: {
      covers: () => true,
      outcome: ({ heaps }, play) => boutonOutcome(heaps, play),
      grundy: ({ heaps }) => nimSum(heaps),
      *winningMoves({ heaps }, play) {
        for (const [row, size] of losingSizes(heaps, play).entries()) {
          const take = BigInt(heaps[row] ?? 0) - size;
          if (take > 0n) yield { row, take: count(take) };
        }
      },
    },
  };
}

export const nim: Ruleset<Rows, Take> = nimCounting(inNumbers);
