import { bitLength, oddPart } from "../../binary";

// Abuku, Sakai, Shinoda and Suetsugu pose these games (arXiv:2301.12964). The lesson proves each rule.

export function isOdd(heap: number): boolean {
  return heap % 2 === 1;
}

/** How many times a heap can be halved: its trailing binary zeros. */
export function halvings(heap: number): number {
  return bitLength(heap / oddPart(heap)) - 1;
}

export function halveAlike(heaps: readonly number[]): boolean {
  return new Set(heaps.map(halvings)).size === 1;
}

/** All-but-one-delete repeats with this period in every heap. */
export function periodOf(count: number): number {
  return count * (count - 1);
}

/** A heap's remainder on that period, from 1 up to the period itself. */
export function hourOf(heap: number, count: number): number {
  return ((heap - 1) % periodOf(count)) + 1;
}

/** All-but-one-delete is lost exactly when every heap is safe. */
export function isSafe(heap: number, count: number): boolean {
  return hourOf(heap, count) < count;
}

export function noMoreThanHalfLosing(heaps: readonly number[]): boolean {
  return isOdd(heaps.length) ? halveAlike(heaps) : heaps.every(isOdd);
}

/** How often every heap should halve, after a move of no-more-than-half-delete. */
export function halvingsToLeave(heaps: readonly number[]): number {
  return isOdd(heaps.length) ? Math.min(...heaps.map(halvings)) : 0;
}

/** The least power of 2 that more than half of the heaps are under. */
export function barOf(heaps: readonly number[]): number {
  return 2 ** bitLength(heaps.toSorted((a, b) => a - b)[heaps.length / 2] ?? 1);
}

export function halfLosing(heaps: readonly number[]): boolean {
  const bar = barOf(heaps);
  return heaps.every((heap) => heap >= bar || isOdd(heap));
}
