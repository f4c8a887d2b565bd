function fibonacciNumbers(): number[] {
  const numbers = [0];
  for (
    let last = 0, next = 1;
    last <= Number.MAX_SAFE_INTEGER;
    [last, next] = [next, last + next]
  ) {
    numbers.push(next);
  }
  return numbers;
}

/** F₀ = 0, F₁ = F₂ = 1, F₃ = 2, … up to the first that is larger than any heap. */
export const FIBONACCI: readonly number[] = fibonacciNumbers();

/** Zeckendorf: `n` as its one sum of Fibonacci numbers with no two consecutive, smallest first. */
export function zeckendorf(n: number): number[] {
  const terms: number[] = [];
  for (let rest = n, index = FIBONACCI.length - 1; rest > 0 && index > 1; index--) {
    const term = FIBONACCI[index] as number;
    if (term > rest) continue;
    terms.push(term);
    rest -= term;
  }
  return terms.reverse();
}
