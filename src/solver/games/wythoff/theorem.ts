import type { Play } from "../../ruleset";

/** The whole part of a square root, by Newton's method from above. */
function isqrt(n: bigint): bigint {
  let root = 1n << BigInt(2 * n.toString(16).length);
  while (root * root > n) root = (root + n / root) / 2n;
  return root;
}

/** ⌊nφ⌋ = ⌊(n + √(5n²)) / 2⌋, exactly. A double's φ already fails near n = 10⁸. */
export function floorPhi(n: bigint): bigint {
  return (n + isqrt(5n * n * n)) / 2n;
}

/** Wythoff (1907): the one losing pair whose heaps differ by `gap`, the smaller first. */
export function safePair(gap: bigint, play: Play = "normal"): readonly [bigint, bigint] {
  // In misère play (2, 2) and (0, 1) use up the same lines as (0, 0) and (1, 2).
  if (play === "misere" && gap < 2n) return gap === 0n ? [2n, 2n] : [0n, 1n];
  const small = floorPhi(gap);
  return [small, small + gap];
}

/** The one heap that makes a losing pair with `heap`. */
export function partnerOf(heap: bigint, play: Play = "normal"): bigint {
  if (play === "misere" && heap < 3n) return heap === 2n ? 2n : 1n - heap;
  // ⌊(heap + 1) / φ⌋ of the pairs after (0, 0) have a smaller heap of at most `heap`.
  const gap = floorPhi(heap + 1n) - heap - 1n;
  return floorPhi(gap) === heap ? heap + gap : gap;
}

/** The losing pairs with one block or two, as the lesson states them. */
export function isSafeWithBlocks(x: number, y: number, blocks: 1 | 2): boolean {
  const [a, b] = [Math.min(x, y), Math.max(x, y)];
  if (b === 0 || b === 2 * a + 1) return true;
  if (blocks === 2) return b === 2 * a + 2;
  return a > 0 && a % 2 === 0 && b % 2 === 0 && partnerOf(BigInt(a / 2 - 1)) === BigInt(b / 2 - 1);
}
