import type { Progress } from "../../ruleset";
import { type SubtractionSet, membersUpTo } from "./set";

/** Heaps between two reports of progress. */
const STRIDE = 4096;

/** 1 for each cold heap up to `to`: a heap is cold when no move from it reaches a cold one. */
export function coldByLoop(set: SubtractionSet, to: number, progress?: Progress): Uint8Array {
  const takes = membersUpTo(set, to);
  const cold = new Uint8Array(to + 1);
  for (let heap = 0, legal = 0; heap <= to; heap++) {
    if (legal < takes.length && takes[legal] === heap) legal++;
    let index = 0;
    while (index < legal && cold[heap - (takes[index] as number)] === 0) index++;
    if (index === legal) cold[heap] = 1;
    if (heap % STRIDE === 0) progress?.(heap / (to + 1));
  }
  progress?.(1);
  return cold;
}

/** Neighbouring heaps that are worked out together. Each has a lane of 256 stamps, one per value. */
const LANES = 16;
/** The fast loop reads values as bytes, in which this stands for itself and every larger value. */
const LARGE = 255;
/** Stamps are bytes, so they run out after this many blocks and are wiped. */
const LAST_STAMP = 255;

interface Stamps {
  wipe(): void;
  /** Stamps, for every heap of a block, the options given by the takes from `start` to `end`. */
  block(
    values: DataView,
    takes: Int32Array,
    start: number,
    end: number,
    block: number,
    stamp: number,
  ): void;
  one(lane: number, value: number, stamp: number): void;
  /** The least value that does not bear the stamp. From LARGE on it is only a lower bound. */
  mex(lane: number, stamp: number): number;
}

/**
 * Made once. The compiler then knows the table's address and length, and since every index is a
 * byte and a constant it drops the bounds checks, which would otherwise take half of the time.
 */
function makeStamps(): Stamps {
  // The spare word at the end is never stamped, and stops a scan.
  const bytes = new Uint8Array(LANES * 256 + 4);
  const words = new Int32Array(bytes.buffer);
  return {
    wipe: () => bytes.fill(0),
    block(values, takes, start, end, block, stamp) {
      for (let index = start; index < end; index++) {
        const at = block - (takes[index] as number);
        // Each load brings four values. Reading all before writing spares looking the view up again.
        const a = values.getInt32(at, true);
        const b = values.getInt32(at + 4, true);
        const c = values.getInt32(at + 8, true);
        const d = values.getInt32(at + 12, true);
        bytes[a & 255] = bytes[256 + ((a >>> 8) & 255)] = stamp;
        bytes[512 + ((a >>> 16) & 255)] = bytes[768 + (a >>> 24)] = stamp;
        bytes[1024 + (b & 255)] = bytes[1280 + ((b >>> 8) & 255)] = stamp;
        bytes[1536 + ((b >>> 16) & 255)] = bytes[1792 + (b >>> 24)] = stamp;
        bytes[2048 + (c & 255)] = bytes[2304 + ((c >>> 8) & 255)] = stamp;
        bytes[2560 + ((c >>> 16) & 255)] = bytes[2816 + (c >>> 24)] = stamp;
        bytes[3072 + (d & 255)] = bytes[3328 + ((d >>> 8) & 255)] = stamp;
        bytes[3584 + ((d >>> 16) & 255)] = bytes[3840 + (d >>> 24)] = stamp;
      }
    },
    one(lane, value, stamp) {
      bytes[lane * 256 + value] = stamp;
    },
    mex(lane, stamp) {
      const first = lane * 256;
      const four = Math.imul(stamp, 0x0101_0101);
      let at = first;
      while (words[at >> 2] === four) at += 4;
      while (bytes[at] === stamp) at++;
      return at - first;
    },
  };
}

const stamps = makeStamps();

/** The mex of one heap's options, however large. `seen` has a place for each value. */
function largeMex(values: Uint16Array, takes: Int32Array, heap: number, seen: Int32Array): number {
  for (let index = 0; index < takes.length && (takes[index] as number) <= heap; index++) {
    seen[values[heap - (takes[index] as number)] as number] = heap;
  }
  let value = LARGE;
  while (seen[value] === heap) value++;
  return value;
}

/**
 * The Grundy value of each heap up to `to`, as the mex of its options. Neighbouring heaps have
 * neighbouring options, so a block of them shares each trip to memory.
 */
export function grundyByLoop(set: SubtractionSet, to: number, progress?: Progress): Uint16Array {
  const takes = membersUpTo(set, to);
  const values = new Uint16Array(to + 1);
  const small = new Uint8Array(to + 1);
  const view = new DataView(small.buffer);
  // No value exceeds the number of takes.
  const seen = new Int32Array(takes.length + 1);
  // Takes below `near` can land inside the block; those from `far` on do not fit its first heap.
  const near = takes.filter((take) => take < LANES).length;
  let far = near;

  for (let block = 0, stamp = 0; block <= to; block += LANES) {
    stamp = (stamp % LAST_STAMP) + 1;
    if (stamp === 1) {
      // In this order, a listener that works out a table of its own cannot leave stamps behind.
      progress?.(block / (to + 1));
      stamps.wipe();
    }
    while (far < takes.length && (takes[far] as number) <= block) far++;
    stamps.block(view, takes, near, far, block, stamp);
    for (let lane = 0, heap = block; lane < LANES && heap <= to; lane++, heap++) {
      for (let index = 0; index < takes.length; index++) {
        if (index === near) index = far;
        if (index === takes.length || (takes[index] as number) > heap) break;
        stamps.one(lane, small[heap - (takes[index] as number)] as number, stamp);
      }
      const value = stamps.mex(lane, stamp);
      small[heap] = Math.min(value, LARGE);
      values[heap] = value < LARGE ? value : largeMex(values, takes, heap, seen);
    }
  }
  progress?.(1);
  return values;
}
