import { type Cut, octal, piecesOf } from "@/solver/games/octal/rules";
import { nimSum } from "@/solver/nim-sum";
import { KAYLES, kaylesValue } from "./games";

export interface ValuedCut extends Cut {
  readonly pieces: readonly number[];
  /** The value of the pieces together. */
  readonly value: number;
}

/** The moves from one row of Kayles, counting a move and its mirror image once. */
export function cutsOf(heap: number): ValuedCut[] {
  return [...octal.moves({ heaps: [heap], code: KAYLES })].map((cut) => {
    const pieces = piecesOf(heap, cut);
    return { ...cut, pieces, value: Number(nimSum(pieces.map(kaylesValue))) };
  });
}
