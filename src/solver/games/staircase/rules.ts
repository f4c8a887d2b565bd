import { heapsField, inNumbers } from "../../input/fields";
import { boutonOutcome, losingSizes, nimSum } from "../../nim-sum";
import { inOrder } from "../../numbering";
import { Refusal } from "../../refusal";
import { type Rows, type Take, afterTake, takingFromOneRow } from "../../rows";
import type { Ruleset } from "../../ruleset";

/** Whether a row is one of steps 1, 3, 5, … */
export function isOddStep(row: number): boolean {
  return row % 2 === 0;
}

/** The coins on steps 1, 3, 5, …, which are the Nim heaps. */
export function oddSteps({ heaps }: Rows): number[] {
  return heaps.filter((_, row) => isOddStep(row));
}

/** Move any coins from one step to the next below. From step 1 they leave. */
export const staircase: Ruleset<Rows, Take> = {
  id: "staircase",
  closedForm: true,
  example: { heaps: "2,3,4,1,2" },
  fields: { heaps: heapsField(inNumbers) },
  check({ heaps }) {
    const most = Number.MAX_SAFE_INTEGER;
    const total = heaps.reduce((sum, heap) => sum + heap, 0);
    if (total > most) throw new Refusal("tooManySticks", { most });
  },
  ...takingFromOneRow<number, Rows>(inNumbers, () => Infinity),
  apply(position, move) {
    const heaps = afterTake(position.heaps, move);
    if (move.row > 0) heaps[move.row - 1] = (heaps[move.row - 1] ?? 0) + move.take;
    return { heaps };
  },
  numbering: inOrder,
  key: ({ heaps }) => heaps.join(","),
  // Every move changes exactly one odd step, so Bouton's theorem serves under both endings.
  formula: {
    covers: () => true,
    outcome: (position, play) => boutonOutcome(oddSteps(position), play),
    grundy: (position) => Number(nimSum(oddSteps(position))),
    *winningMoves(position, play) {
      for (const [odd, size] of losingSizes(oddSteps(position), play).entries()) {
        const row = 2 * odd;
        const [here = 0, above = 0] = position.heaps.slice(row, row + 2);
        const take = here - Number(size);
        if (take > 0) yield { row, take };
        else if (take < 0 && -take <= above) yield { row: row + 1, take: -take };
      }
    },
  },
};
