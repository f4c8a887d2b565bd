import type { Play } from "../../ruleset";
import { squareTable } from "../../square-table";

/** The heap c for which (1, b, c) is losing, for b ≥ 2: 2 goes with 4, 3 with 5, 6 with 8, … */
export function partnerBesideOne(b: number): number {
  return b % 4 >= 2 ? b + 2 : b - 2;
}

/** Whether the non-empty heaps fall into equal pairs. */
export function isPairedOff(heaps: readonly number[]): boolean {
  return heaps.every((heap) => heap === 0 || heaps.filter((h) => h === heap).length % 2 === 0);
}

/**
 * Settles every three heaps a ≤ b ≤ c with at most `to` sticks, in an order in which all moves lead
 * back. Cell (x, y) holds one more than the third heap that makes x and y losing, or else 0.
 */
function sieve(to: number, play: Play): Uint16Array {
  const side = to + 1;
  const thirds = new Uint16Array(side * side);
  for (let total = play === "normal" ? 0 : 1; total <= to; total++) {
    // For each heap, the least other heap beside it in a losing position with this total.
    const least = new Uint16Array(side).fill(side);
    const note = (still: number, small: number, large: number): void => {
      thirds[small * side + large] = thirds[large * side + small] = still + 1;
      least[still] = Math.min(least[still] as number, small);
    };
    for (let a = 0; 3 * a <= total; a++) {
      for (let b = a, c = total - 2 * a; b <= c; b++, c--) {
        const byTaking = thirds[a * side + b] || thirds[a * side + c] || thirds[b * side + c];
        const bySliding =
          (least[a] as number) < b || (least[b] as number) < a || (least[c] as number) < a;
        if (byTaking || bySliding) continue;
        note(a, b, c);
        note(b, a, c);
        note(c, a, b);
      }
    }
  }
  return thirds;
}

/** Tells whether three heaps with at most `total` sticks between them are losing for the mover. */
export function losingTriples(
  total: number,
  play: Play = "normal",
): (x: number, y: number, z: number) => boolean {
  const third = squareTable(`sharing ${play}`, total, (to) => sieve(to, play));
  return (x, y, z) => third(x, y) === z + 1;
}
