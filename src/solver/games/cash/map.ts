import { requireCells } from "../../cache";
import type { Purses } from "./rules";
import type { Outcome, Play } from "../../ruleset";
import { type SubtractionSet, membersUpTo } from "../../families/subtraction/set";

/** NIM with Cash from its rules alone, for one heap of at most `to` stones and any purses. */
export function cashMap(
  set: SubtractionSet,
  to: number,
  play: Play = "normal",
): (heap: number, cash: Purses) => Outcome {
  const side = to + 1;
  requireCells(side ** 3);
  const takes = membersUpTo(set, to);
  const wins = new Uint8Array(side ** 3);
  // Cash beyond the price of the heap is never spent.
  const cell = (heap: number, mover: number, opponent: number): number =>
    (heap * side + Math.min(mover, heap)) * side + Math.min(opponent, heap);

  for (let heap = 0; heap <= to; heap++) {
    for (let mover = 0; mover <= heap; mover++) {
      const legal = takes.filter((take) => take <= mover);
      for (let opponent = 0; opponent <= heap; opponent++) {
        let won = legal.length === 0 && play === "misere";
        for (const take of legal) won ||= wins[cell(heap - take, opponent, mover - take)] === 0;
        wins[cell(heap, mover, opponent)] = Number(won);
      }
    }
  }
  return (heap, [mover, opponent]) => {
    if (heap > to) throw new RangeError(`This map stops at heap ${to}, short of ${heap}.`);
    return wins[cell(heap, mover, opponent)] === 1 ? "N" : "P";
  };
}
