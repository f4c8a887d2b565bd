import { type Ring, type Takes, leftBy } from "@/solver/families/ring/moves";

/** A heap on the board. It keeps its `id` when others vanish, so that it glides to its new place. */
export interface Seat {
  readonly id: number;
  /** How many the last move took from it. */
  readonly taken: number;
}

/** A heap that the last move emptied, with its place in the ring as it then was. */
export interface Vanished extends Seat {
  readonly row: number;
  readonly among: number;
}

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
