import { range } from "d3-array";
import type { Share } from "@/solver/games/sharing/rules";

/** Where one stick stands, or last stood. */
export interface Place {
  readonly row: number;
  readonly at: number;
  /** The number of the move that took it away. */
  readonly goneAt?: number;
  /** The number of the last move that slid it. */
  readonly slidAt?: number;
}

/** Every stick after `moves`, always in the same order, so that each can be seen to travel. */
export function placesAfter(start: readonly number[], moves: readonly Share[]): Place[] {
  return moves.reduce<Place[]>(
    (places, { row, take, to }, move) => {
      const lengthOf = (line?: number): number =>
        places.filter((place) => place.row === line && place.goneAt === undefined).length;
      const [kept, end] = [lengthOf(row) - take, lengthOf(to)];
      return places.map((place) => {
        if (place.row !== row || place.at < kept || place.goneAt !== undefined) return place;
        return to === undefined
          ? { ...place, goneAt: move }
          : { row: to, at: end + place.at - kept, slidAt: move };
      });
    },
    start.flatMap((heap, row) => range(heap).map((at) => ({ row, at }))),
  );
}
