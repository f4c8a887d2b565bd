/** A heap's Grundy value, with the parity of its size as one more bit. Both add by xor in a split. */
export function signature(value: number, heap: number): number {
  return (value << 1) | (heap & 1);
}

/** Whether a signature has an odd number of the bits of `mask`. */
export function isCommon(signed: number, mask: number): boolean {
  let bits = signed & mask;
  for (let shift = 16; shift >= 1; shift >>= 1) bits ^= bits >>> shift;
  return (bits & 1) === 1;
}

/** The mask under which most of the first `count` heaps are common, by a Walsh–Hadamard transform. */
export function sparsestMask(values: Uint32Array, count: number): number {
  const largest = values.subarray(0, count).reduce((most, value) => Math.max(most, value), 0);
  const surplus = new Int32Array(2 ** (33 - Math.clz32(largest)));
  for (let heap = 1; heap < count; heap++) {
    const signed = signature(values[heap] ?? 0, heap);
    surplus[signed] = (surplus[signed] ?? 0) + 1;
  }
  for (let bit = 1; bit < surplus.length; bit *= 2) {
    for (let mask = 0; mask < surplus.length; mask++) {
      if (mask & bit) continue;
      const [without = 0, within = 0] = [surplus[mask], surplus[mask | bit]];
      surplus[mask] = without + within;
      surplus[mask | bit] = without - within;
    }
  }
  // Each entry is now its mask's rare heaps less its common ones.
  return surplus.reduce((best, excess, mask) => (excess < (surplus[best] ?? 0) ? mask : best), 0);
}
