import { paths } from "./paths";

/** What becomes of one heap: nothing if it is deleted, itself if it is kept, or its pieces. */
export type Pieces = readonly number[];

/** A move of a delete game says what becomes of every heap. */
export type Carving = readonly Pieces[];

/** The ways to cut `total` in two with a smaller piece of `first`, `first + step`, … up to `last`. */
export function* pairs(total: number, first: number, step = 1, last = total): Iterable<Pieces> {
  for (let piece = first; piece <= last && piece <= total - piece; piece += step) {
    yield [piece, total - piece];
  }
}

/** The ways to write `total` as `count` ascending parts of at least `least`. */
export function* partitions(total: number, count: number, least: number): Iterable<Pieces> {
  if (count === 2) {
    yield* pairs(total, least);
    return;
  }
  const sums = paths<{ part: number; left: number }>(count, function* (index, before) {
    const { part: smallest = least, left = total } = before ?? {};
    const slots = count - index;
    for (let part = slots === 1 ? left : smallest; part * slots <= left; part++) {
      yield { part, left: left - part };
    }
  });
  for (const sum of sums) yield sum.map(({ part }) => part);
}

/** The heaps that a move leaves: pieces stand in their heap's place, ascending. */
export function heapsAfter(move: Carving): number[] {
  const heaps: number[] = [];
  for (const pieces of move) {
    heaps.push(...(isAscending(pieces) ? pieces : pieces.toSorted((a, b) => a - b)));
  }
  return heaps;
}

export function isAscending(pieces: Pieces): boolean {
  return pieces.every((piece, index) => index === 0 || piece >= (pieces[index - 1] ?? 0));
}
