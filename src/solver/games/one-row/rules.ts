import {
  type Counting,
  type Whole,
  countField,
  heapsField,
  inBigints,
  inNumbers,
} from "../../input/fields";
import { boutonOutcome, losingSizes, nimSum } from "../../nim-sum";
import type { Ruleset } from "../../ruleset";
import { type Rows, type Take, sortedRows, takingFromOneRow } from "../../rows";

export interface LimitedRows<N extends Whole = number> extends Rows<N> {
  readonly max: N;
}

/** Each row as whole groups of `max + 1` sticks, which one round of play removes, and a remainder. */
export function groupsOf({
  heaps,
  max,
}: LimitedRows<Whole>): { size: bigint; groups: bigint; remainder: bigint }[] {
  const size = BigInt(max) + 1n;
  return heaps.map((heap) => ({
    size,
    groups: BigInt(heap) / size,
    remainder: BigInt(heap) % size,
  }));
}

function remainders(position: LimitedRows<Whole>): bigint[] {
  return groupsOf(position).map(({ remainder }) => remainder);
}

/** Take 1 to `max` sticks from one row. Under either ending it is Nim on the remainders. */
export function oneRowCounting<N extends Whole>(
  count: Counting<N>,
): Ruleset<LimitedRows<N>, Take<N>> {
  return {
    id: "one-row",
    closedForm: true,
    boundedTakes: ({ max }) => ({ largest: Number(max), splits: false }),
    example: { heaps: "21", max: "3" },
    fields: { heaps: heapsField(count), max: countField(count, 1) },
    ...takingFromOneRow<N, LimitedRows<N>>(count, ({ max }) => max),
    key: ({ heaps, max }) => `${sortedRows(heaps).join(",")}/${max}`,
    takesFreely: true,
    inBigints: () => oneRowCounting(inBigints),
    formula: {
      covers: () => true,
      outcome: (position, play) => boutonOutcome(remainders(position), play),
      grundy: (position) => nimSum(remainders(position)),
      *winningMoves(position, play) {
        const size = BigInt(position.max) + 1n;
        for (const [row, wanted] of losingSizes(remainders(position), play).entries()) {
          // Breaking into a group raises the remainder, so `wanted` may lie above the present one.
          const surplus = BigInt(position.heaps[row] ?? 0) - wanted;
          if (wanted < size && surplus > 0n && surplus % size > 0n) {
            yield { row, take: count(surplus % size) };
          }
        }
      },
    },
  };
}

export const oneRow: Ruleset<LimitedRows, Take> = oneRowCounting(inNumbers);
