/**
 * Every sequence of `length` steps in which each step follows from the one before, lazily and on a
 * stack of its own. The sequence that is handed out is reused for the next.
 */
export function* paths<T>(
  length: number,
  next: (index: number, before: T | undefined) => Iterable<T>,
): Iterable<readonly T[]> {
  const path: T[] = [];
  const forks = [next(0, undefined)[Symbol.iterator]()];
  for (let fork = forks.at(-1); fork !== undefined; fork = forks.at(-1)) {
    const step = fork.next();
    if (step.done) {
      forks.pop();
    } else {
      path[forks.length - 1] = step.value;
      if (forks.length === length) yield path;
      else forks.push(next(forks.length, step.value)[Symbol.iterator]());
    }
  }
}

/** For each index, and for the end of the list, how many heaps from there on pass the test. */
export function countsFrom(heaps: readonly number[], test: (heap: number) => boolean): number[] {
  let left = heaps.filter(test).length;
  return [left, ...heaps.map((heap) => (left -= Number(test(heap))))];
}
