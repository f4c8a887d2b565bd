// A ring that closes up, kept in the places of its first heaps: a window passes over the empty ones.
import type { Group } from "../../dense/sieve";
import { type Ring, type Takes, leftBy } from "./moves";
import { around, windowsOf } from "./windows";

type Heaps = readonly number[];
type Groups = (heaps: Heaps) => readonly Group[];

/** Windows depend only on which places are empty, so each pattern is worked out once. */
function byPattern(groupsAt: Groups): Groups {
  const known = new Map<number, readonly Group[]>();
  return (heaps) => {
    const pattern = heaps.reduce((bits, heap) => 2 * bits + Math.sign(heap), 0);
    const groups = known.get(pattern) ?? groupsAt(heaps);
    known.set(pattern, groups);
    return groups;
  };
}

export function windowsLeaving(k: number): Groups {
  return byPattern((heaps) => {
    const rows = [...heaps.keys()].filter((row) => heaps[row] !== 0);
    return windowsOf(rows.length, k).map((places) => places.map((place) => rows[place] as number));
  });
}

/** An empty place was either emptied by the move, or had gone before it and was passed over. */
export function windowsArriving(k: number): Groups {
  return byPattern((heaps) => {
    const count = heaps.length;
    const found = new Set<number>();
    const extend = (bits: number, wanted: number, place: number, end: number): void => {
      if (wanted === 0) found.add(bits);
      else if (place + wanted <= end) {
        const row = around(place, count);
        extend(bits | (1 << row), wanted - 1, place + 1, end);
        if (heaps[row] === 0) extend(bits, wanted, place + 1, end);
      }
    };
    for (const start of heaps.keys()) {
      extend(1 << start, Math.min(k, count) - 1, start + 1, start + count);
    }
    return [...found].map((bits) => [...heaps.keys()].filter((row) => bits & (1 << row)));
  });
}

/** The first way to turn `heaps` into `closed` within one window, with emptied heaps as 0. */
function placed(heaps: Heaps, closed: Heaps, window: Group): number[] | undefined {
  const tried = new Set<number>();
  const from = (row: number, next: number): number[] | undefined => {
    const [heap, size] = [heaps[row], closed[next]];
    if (heap === undefined) return size === undefined ? [] : undefined;
    const state = row * heaps.length + next;
    if (tried.has(state)) return undefined;
    tried.add(state);
    const open = window.includes(row);
    const stays = size !== undefined && (open ? size <= heap : size === heap);
    const kept = stays ? from(row + 1, next + 1) : undefined;
    if (stays && kept) return [size, ...kept];
    const dropped = open ? from(row + 1, next) : undefined;
    return dropped && [0, ...dropped];
  };
  return from(0, 0);
}

/** Emptying different heaps can leave the same list. All but one of those moves are repeats. */
export function closesAlike({ heaps, k }: Ring, move: Takes): boolean {
  const left = leftBy(heaps, move);
  if (left.every(Boolean)) return false;
  for (const window of windowsOf(heaps.length, k)) {
    const first = placed(heaps, left.filter(Boolean), window);
    if (first) return String(first) !== String(left);
  }
  return false;
}
