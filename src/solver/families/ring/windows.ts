import type { Group } from "../../dense/sieve";

/** The place on a ring of `count` that is `place` steps clockwise from the first. */
export function around(place: number, count: number): number {
  return ((place % count) + count) % count;
}

/** The rows under the window that starts at `start`, clockwise. It never laps the ring. */
export function windowAt(start: number, count: number, k: number): number[] {
  return Array.from({ length: Math.min(k, count) }, (_, step) => around(start + step, count));
}

/** Every different window, each with its rows ascending. */
export function windowsOf(count: number, k: number): Group[] {
  return Array.from({ length: k < count ? count : Math.min(1, count) }, (_, start) =>
    windowAt(start, count, k).sort((a, b) => a - b),
  );
}

/** The first row that is taken from and starts a window over all the others, if there is one. */
export function startOf(takes: readonly number[], k: number): number | undefined {
  let previous = takes.findLastIndex(Boolean) - takes.length;
  for (let row = 0; row < takes.length; row++) {
    if (takes[row] === 0) continue;
    if (row - previous > takes.length - k) return row;
    previous = row;
  }
  return undefined;
}
