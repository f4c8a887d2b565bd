import { wholeField } from "@/solver/input/fields";
import { useFields } from "../frame/use-field";
import type { Point } from "../plot/scales";

/** A map's cursor, carried by the URL as `x` and `y`. It stays inside a map that shrinks. */
export function useCell(
  [x, y]: Point,
  most: number,
  widest = most,
): [Point, (cell: Point) => void] {
  const field = wholeField(0, widest);
  const [at, set] = useFields({ x: { field, initial: x }, y: { field, initial: y } });
  return [[Math.min(most, at.x), Math.min(most, at.y)], (cell) => set({ x: cell[0], y: cell[1] })];
}
