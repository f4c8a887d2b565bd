import { type Ring, type Takes, leftBy } from "@/solver/families/ring/moves";
import type { Seat, Vanished } from "./RingBoard";

/** Follows each heap through the `moves`, on a ring that `closes` up or on one that does not. */
export function seatsAfter(
  start: Ring,
  moves: readonly Takes[],
  closes: boolean,
): { seats: Seat[]; vanished: Vanished[] } {
  let { heaps } = start;
  let seats = heaps.map((_, id) => ({ id, taken: 0 }));
  let vanished: Vanished[] = [];
  for (const move of moves) {
    const left = leftBy(heaps, move);
    const stays = (_: unknown, row: number): boolean => !closes || left[row] !== 0;
    const all = seats.map(({ id }, row) => ({
      id,
      taken: move.takes[row] ?? 0,
      row,
      among: left.length,
    }));
    seats = all.filter(stays);
    vanished = all.filter((seat, row) => !stays(seat, row));
    heaps = left.filter(stays);
  }
  return { seats, vanished };
}
