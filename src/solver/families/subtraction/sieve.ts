import type { Progress } from "../../ruleset";
import { type Heating, coldBy, grundyBy } from "./layers";
import { type SubtractionSet, membersUpTo } from "./set";

/** Heaps are sieved a segment at a time, so that the shadows being cast all land in the cache. */
const SEGMENT = 0x8000;

/**
 * Cold heaps cast their long shadows in parties of eight from one segment. A party is stored as its
 * first heap, how far each of the other seven lies beyond that, and the next take that it will cast.
 */
const PARTY = 8;
const RECORD = PARTY + 1;

interface Segment {
  /** The marks of the heaps being sieved, and after them those of the next segment. */
  readonly marks: Uint8Array;
  /** Adds marks to the segment, four to a word. */
  overlay(more: Int32Array): void;
  /** Casts the parties' shadows for every take that brings a party's first heap into this segment. */
  receive(parties: Int32Array, from: number, to: number, takes: Int32Array, start: number): void;
  /** Sieves the segment by the takes shorter than a segment, lists its cold heaps, and counts them. */
  settle(short: Int32Array, colds: Int32Array): number;
}

/** Made once. The compiler then knows the length, and a literal mask lets it drop the bounds checks. */
function makeSegment(): Segment {
  const marks = new Uint8Array(2 * SEGMENT);
  const words = new Int32Array(marks.buffer, 0, SEGMENT / 4);
  return {
    marks,
    overlay(more) {
      for (let word = 0; word < more.length; word++) {
        words[word] = (words[word] as number) | (more[word] as number);
      }
    },
    receive(parties, from, to, takes, start) {
      for (let record = from; record < to; record += RECORD) {
        const first = (parties[record] as number) - start;
        const b = (parties[record + 1] as number) & 0x7fff;
        const c = (parties[record + 2] as number) & 0x7fff;
        const d = (parties[record + 3] as number) & 0x7fff;
        const e = (parties[record + 4] as number) & 0x7fff;
        const f = (parties[record + 5] as number) & 0x7fff;
        const g = (parties[record + 6] as number) & 0x7fff;
        const h = (parties[record + 7] as number) & 0x7fff;
        let index = parties[record + PARTY] as number;
        for (; index < takes.length; index++) {
          const shadow = first + (takes[index] as number);
          if (shadow > 0x7fff) break;
          const a = shadow & 0x7fff;
          marks[a] = marks[a + b] = marks[a + c] = marks[a + d] = 1;
          marks[a + e] = marks[a + f] = marks[a + g] = marks[a + h] = 1;
        }
        parties[record + PARTY] = index;
      }
    },
    settle(short, colds) {
      let count = 0;
      for (let word = 0; word < words.length; word++) {
        if (words[word] === 0x0101_0101) continue;
        for (let at = 4 * word; at < 4 * word + 4; at++) {
          if (marks[at] !== 0) continue;
          colds[count++] = at;
          for (let index = 0; index < short.length; index++) {
            marks[(at + (short[index] as number)) & 0xffff] = 1;
          }
        }
      }
      return count;
    },
  };
}

const segment = makeSegment();

/** Writes a segment's cold heaps into `parties` at `end`. The last party is made up by repeating one. */
function enlist(colds: Int32Array, start: number, parties: Int32Array, end: number): number {
  let record = end;
  for (let index = 0; index < colds.length; index += PARTY, record += RECORD) {
    const first = colds[index] as number;
    parties[record] = start + first;
    for (let member = 1; member < PARTY; member++) {
      parties[record + member] = (colds[index + member] ?? first) - first;
    }
    parties[record + PARTY] = 0;
  }
  return record;
}

/** The next heap that no shadow has reached is cold, and casts its own. */
export function sieve(set: SubtractionSet, to: number): Heating {
  const takes = membersUpTo(set, to);
  const short = takes.filter((take) => take < SEGMENT);
  const long = takes.slice(short.length);
  const colds = new Int32Array(Math.min(SEGMENT, to + 1));
  let parties = new Int32Array(long.length === 0 ? 0 : 2 * SEGMENT);

  return (hot, progress) => {
    const { marks } = segment;
    // Shadows that fell past a segment's end. They wait here, where a listener cannot disturb them.
    const carried = new Int32Array(to < SEGMENT ? 0 : SEGMENT / 4);
    for (let start = 0, oldest = 0, end = 0; start <= to; start += SEGMENT) {
      progress?.(start / (to + 1));
      const part = hot.subarray(start, start + SEGMENT);
      marks.fill(1, part.length, SEGMENT).fill(0, SEGMENT).set(part);
      segment.overlay(carried);
      while (oldest < end && parties[oldest + PARTY] === long.length) oldest += RECORD;
      segment.receive(parties, oldest, end, long, start);
      const count = segment.settle(short, colds);
      part.set(marks.subarray(0, part.length));
      carried.set(new Int32Array(marks.buffer, SEGMENT, carried.length));

      if (long.length === 0) continue;
      if (end + 2 * SEGMENT > parties.length) {
        const listed = parties;
        parties = new Int32Array(2 * listed.length);
        parties.set(listed);
      }
      end = enlist(colds.subarray(0, count), start, parties, end);
    }
  };
}

export function coldBySieve(set: SubtractionSet, to: number, progress?: Progress): Uint8Array {
  return coldBy(sieve(set, to), to, progress);
}

export function grundyBySieve(set: SubtractionSet, to: number, progress?: Progress): Uint16Array {
  return grundyBy(sieve(set, to), to, progress);
}
