import { heapsField, inNumbers } from "../../input/fields";
import { boutonOutcome } from "../../nim-sum";
import { Refusal, excerpt } from "../../refusal";
import type { Ruleset } from "../../ruleset";
import type { Rows, Take } from "../../rows";

export interface PokerRows extends Rows {
  /** The spare sticks of the player to move, then those of the other. */
  readonly spares: readonly number[];
}

/**
 * Nim in which a move may instead add spare sticks to a row, as a negative `take`. Sticks that are
 * taken leave the game, so it always ends.
 */
export const pokerNim: Ruleset<PokerRows, Take> = {
  id: "poker-nim",
  fields: {
    heaps: heapsField(inNumbers),
    spares: heapsField(inNumbers, { rows: { least: 2, most: 2 } }),
  },
  *moves({ heaps, spares: [spare = 0] }) {
    for (const [row, heap] of heaps.entries()) {
      for (let take = 1; take <= heap; take++) yield { row, take };
      for (let added = 1; added <= spare; added++) yield { row, take: -added };
    }
  },
  allows: ({ heaps, spares: [spare = 0] }, { row, take }) =>
    Number.isInteger(take) && take !== 0 && take >= -spare && take <= (heaps[row] ?? -Infinity),
  apply: ({ heaps, spares: [mover = 0, other = 0] }, { row, take }) => ({
    heaps: heaps.with(row, (heaps[row] ?? 0) - take),
    spares: [other, mover + Math.min(take, 0)],
  }),
  key: ({ heaps, spares }) => `${heaps.join(",")}/${spares.join(",")}`,
  // "3-2" takes 2 from row 3, and "3a2" adds 2 to it.
  notation: {
    read(raw) {
      const [, row, sign, count] = /^(\d{1,4})([-a])(\d{1,4})$/.exec(String(raw)) ?? [];
      if (row === undefined) throw new Refusal("notAMove", { text: excerpt(raw) });
      return { row: Number(row) - 1, take: Number(count) * (sign === "a" ? -1 : 1) };
    },
    write: ({ row, take }) => `${row + 1}${take < 0 ? "a" : "-"}${Math.abs(take)}`,
  },
  formula: {
    covers: (_, play) => play === "normal",
    outcome: ({ heaps }) => boutonOutcome(heaps, "normal"),
  },
};
