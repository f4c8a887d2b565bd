import type { Ring, Takes } from "@/solver/families/ring/moves";
import { around, windowAt } from "@/solver/families/ring/windows";

/** A move in the making: where the window starts, what is lifted under it, and the keyboard's heap. */
export interface Hand extends Takes {
  readonly start: number;
  readonly cursor: number;
}

export function emptyHand({ heaps }: Ring, start = 0): Hand {
  const first = heaps.length === 0 ? 0 : around(start, heaps.length);
  return { start: first, cursor: first, takes: heaps.map(() => 0) };
}

/** Sticks that the window leaves behind are put back. */
export function slid(hand: Hand, { heaps, k }: Ring, by: number): Hand {
  const start = around(hand.start + by, heaps.length);
  const rows = windowAt(start, heaps.length, k);
  return {
    start,
    cursor: rows.includes(hand.cursor) ? hand.cursor : start,
    takes: hand.takes.map((take, row) => (rows.includes(row) ? take : 0)),
  };
}

/** The shortest slide that reaches `row`, among those that put back the fewest heaps. */
export function reaching(hand: Hand, ring: Ring, row: number): Hand {
  const count = ring.heaps.length;
  const lifted = ({ takes }: Hand): number => takes.filter(Boolean).length;
  const best = ring.heaps
    .flatMap((_, by) => [slid(hand, ring, by), slid(hand, ring, -by)])
    .filter(({ start }) => windowAt(start, count, ring.k).includes(row))
    .reduce((kept, next) => (lifted(next) > lifted(kept) ? next : kept));
  return { ...best, cursor: row };
}

export function lifting(hand: Hand, ring: Ring, row: number, take: number): Hand {
  const there = reaching(hand, ring, row);
  const possible = Math.max(0, Math.min(take, ring.heaps[row] ?? 0));
  return { ...there, takes: there.takes.with(row, possible) };
}
