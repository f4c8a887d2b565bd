// The numbers in the proof of the Grundy values of Josephus Nim, for x ≥ 2y.

/** m = x − y + 1, whose odd part decides the value. */
export function keyNumber(x: number, y: number): number {
  return x - y + 1;
}

/** The key numbers of a position with x stones and of its options. */
export function windowOf(x: number): { least: number; most: number } {
  return { least: Math.ceil(x / 2) + 1, most: x + 1 };
}

/** The y for which `member` is 2y + 1. An even member of the circle has none. */
export function rowOf(member: number): number | undefined {
  return member % 2 === 1 ? (member - 1) / 2 : undefined;
}
