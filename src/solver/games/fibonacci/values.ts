import { requireCells, tabled } from "../../cache";

/** A cap above the heap is as good as the heap, so the table is a triangle. */
function cell(heap: number, cap: number): number {
  return (heap * (heap + 1)) / 2 + Math.min(cap, heap);
}

function triangle(to: number): Uint16Array {
  requireCells(cell(to, to) + 1);
  const values = new Uint16Array(cell(to, to) + 1);
  const stamps = new Int32Array(to + 2);
  for (let heap = 1; heap <= to; heap++) {
    // Raising the cap by 1 adds one option, so the mex only ever moves up.
    for (let cap = 1, value = 0; cap <= heap; cap++) {
      stamps[values[cell(heap - cap, 2 * cap)] as number] = heap;
      while (stamps[value] === heap) value++;
      values[cell(heap, cap)] = value;
    }
  }
  return values;
}

/** The Grundy value of one heap of Fibonacci Nim, from the rules alone. */
export function fibonacciGrundy(heap: number, cap: number): number {
  return tabled("fibonacci", heap, triangle)[cell(heap, cap)] ?? 0;
}
