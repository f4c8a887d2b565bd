import { type Field, heapsField, inNumbers } from "../../input/fields";
import { Refusal } from "../../refusal";
import type { Ruleset } from "../../ruleset";
import { type SubtractionSet, setField, takesUpTo } from "../../families/subtraction/set";
import { type Rows, type Take, sortedRows } from "../../rows";
import { taking, total } from "../../takes";

/** The mover's cash, then the opponent's. */
export type Purses = readonly [number, number];

export interface CashRows extends Rows {
  readonly set: SubtractionSet;
  readonly cash: Purses;
}

const pursesField: Field<Purses> = {
  read(raw) {
    const [mover, opponent, ...others] = heapsField(inNumbers).read(raw);
    if (mover === undefined || opponent === undefined || others.length > 0) {
      throw new Refusal("twoPurses");
    }
    return [mover, opponent];
  },
  write: String,
};

/** NIM with Cash (arXiv:1511.04035): take a member of `set` from one row, and pay that much. */
export const cash: Ruleset<CashRows, Take> = {
  id: "cash",
  example: { heaps: "14", set: "1,3,4", cash: "9,9" },
  fields: { heaps: heapsField(inNumbers), set: setField, cash: pursesField },
  partisan: true,
  ...taking<CashRows>(
    ({ set, cash: [mover] }, heap) => takesUpTo(set, Math.min(heap, mover)),
    ({ cash: [mover, opponent] }, take) => ({ cash: [opponent, mover - take] }),
  ),
  key(position) {
    // Cash beyond the price of every stone is never spent.
    const price = total(position);
    const purses = position.cash.map((purse) => Math.min(purse, price));
    return `${sortedRows(position.heaps).join(",")}/${String(purses)}/${String(position.set)}`;
  },
};
