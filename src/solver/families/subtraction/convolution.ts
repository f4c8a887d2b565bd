// A Fourier transform in arithmetic modulo a prime. Nothing is rounded, so a count below the prime
// comes out exactly.

/** 5 · 2²⁵ + 1, which has roots of unity for every length up to 2²⁵. */
const PRIME = 167_772_161;
const GENERATOR = 3;
const RECIPROCAL = 1 / PRIME;

/** Brings a number from −PRIME up to PRIME into the range from 0. */
function lifted(value: number): number {
  return value + ((value >> 31) & PRIME);
}

/** The product overflows a double, but its quotient is off by at most 1 and its low bits are exact. */
function times(a: number, b: number): number {
  const rest = (Math.imul(a, b) - Math.imul((a * b * RECIPROCAL + 0.5) | 0, PRIME)) | 0;
  return lifted(rest);
}

function power(base: number, exponent: number): number {
  let result = 1;
  for (let square = base, rest = exponent; rest > 0; rest >>= 1, square = times(square, square)) {
    if (rest & 1) result = times(result, square);
  }
  return result;
}

/** The powers of a root of unity of order 2h stand from index h on, for each power of two h. */
export function rootsUpTo(length: number): Int32Array {
  const roots = new Int32Array(length);
  for (let half = 1; half < length; half *= 2) {
    const root = power(GENERATOR, (PRIME - 1) / (2 * half));
    roots[half] = 1;
    for (let at = half + 1; at < 2 * half; at++) roots[at] = times(roots[at - 1] as number, root);
  }
  return roots;
}

/** Leaves the spectrum in bit-reversed order, which is the order that `restore` takes. */
function transform(terms: Int32Array, roots: Int32Array): void {
  for (let half = terms.length >> 1; half >= 1; half >>= 1) {
    for (let start = 0; start < terms.length; start += 2 * half) {
      for (let step = 0; step < half; step++) {
        const a = terms[start + step] as number;
        const b = terms[start + step + half] as number;
        terms[start + step] = lifted(a + b - PRIME);
        terms[start + step + half] = times(lifted(a - b), roots[half + step] as number);
      }
    }
  }
}

/** Undoes `transform`, but for a factor of the length. */
function restore(terms: Int32Array, roots: Int32Array): void {
  for (let half = 1; half < terms.length; half <<= 1) {
    for (let start = 0; start < terms.length; start += 2 * half) {
      for (let step = 0; step < half; step++) {
        const a = terms[start + step] as number;
        const b = times(terms[start + step + half] as number, roots[half + step] as number);
        terms[start + step] = lifted(a + b - PRIME);
        terms[start + step + half] = lifted(a - b);
      }
    }
  }
  // With the same roots in both directions, term i has landed at −i.
  terms.subarray(1).reverse();
}

/** Cyclic convolution with `kernel`, in place. Both have the same length, a power of two. */
export function convolverWith(
  kernel: Int32Array,
  roots: Int32Array = rootsUpTo(kernel.length),
): (terms: Int32Array) => void {
  const scale = power(kernel.length, PRIME - 2);
  const spectrum = kernel.map((term) => times(term, scale));
  transform(spectrum, roots);
  return (terms) => {
    transform(terms, roots);
    for (let at = 0; at < terms.length; at++) {
      terms[at] = times(terms[at] as number, spectrum[at] as number);
    }
    restore(terms, roots);
  };
}
