import { LIMITS } from "../../limits";
import type { Progress } from "../../ruleset";
import { TWO_HEAPS, digitFor, largestTake, mayLeave } from "./code";
import { isCommon, signature, sparsestMask } from "./sparse-space";

/**
 * The Grundy values of an octal game, worked out as far as they are asked for.
 *
 * Trying every split costs n² in all. Berlekamp's sparse space saves most of that: under a mask,
 * heaps are rare or common, and two common pieces can only give a rare signature. So the splits
 * with a rare piece are all tried, and the others only while the mex could be among them. The
 * values are exact under any mask; a good one only makes them come faster.
 */
export class OctalSequence {
  private table = new Uint32Array(1);
  private count = 1;
  private steps = 0;
  private mask = 0;
  private rare: number[] = [];
  /** A value is an option of a heap when it is stamped with that heap. */
  private stamps = new Int32Array(0);
  private readonly digits: readonly number[];

  constructor(code: string) {
    this.digits = Array.from({ length: largestTake(code) + 1 }, (_, take) => digitFor(code, take));
  }

  /** The values known so far, from heap 0 on. */
  get values(): Uint32Array {
    return this.table.subarray(0, this.count);
  }

  /** Works up to heap `to`, and says whether the allowed steps were enough to get there. */
  extend(to: number, progress?: Progress): boolean {
    for (; this.count <= to && this.steps <= LIMITS.tableSteps / 2; this.count++) {
      const heap = this.count;
      if (heap === this.table.length) this.makeRoom();
      const value = this.valueOf(heap);
      this.table[heap] = value;
      if (!isCommon(signature(value, heap), this.mask)) this.rare.push(heap);
      if (heap % 1024 === 0) progress?.(heap / (to + 1));
    }
    return this.count > to;
  }

  private makeRoom(): void {
    const known = this.table;
    this.table = new Uint32Array(2 * known.length);
    this.table.set(known);
    // No heap is worth more than its size, so no option lies past the table's length.
    this.stamps = new Int32Array(this.table.length + 1);
    this.mask = sparsestMask(known, known.length);
    this.rare = [];
    for (let heap = 1; heap < known.length; heap++) {
      if (!isCommon(signature(known[heap] ?? 0, heap), this.mask)) this.rare.push(heap);
    }
  }

  private valueOf(heap: number): number {
    const { table, stamps, rare, mask, digits } = this;
    const splits: { readonly rest: number; next: number }[] = [];
    for (let take = 1; take < digits.length; take++) {
      const digit = digits[take] as number;
      const rest = heap - take;
      if (mayLeave(digit, rest)) stamps[table[rest] as number] = heap;
      if ((digit & TWO_HEAPS) === 0 || rest < 2) continue;
      splits.push({ rest, next: 1 });
      for (let index = 0; index < rare.length; index++) {
        const piece = rare[index] as number;
        if (piece >= rest) break;
        stamps[(table[piece] as number) ^ (table[rest - piece] as number)] = heap;
      }
      this.steps += rare.length;
    }

    for (let value = 0; ; value++) {
      for (const split of splits) {
        if (stamps[value] === heap) break;
        const { rest } = split;
        if (isCommon(signature(value, rest), mask)) continue;
        let piece = split.next;
        for (; 2 * piece <= rest && stamps[value] !== heap; piece++) {
          stamps[(table[piece] as number) ^ (table[rest - piece] as number)] = heap;
        }
        this.steps += piece - split.next;
        split.next = piece;
      }
      if (stamps[value] !== heap) return value;
    }
  }
}
