import { heapsIn } from "@/solver/dense/cells";
import { sieve } from "@/solver/dense/sieve";
import { cache } from "@/solver/cache";
import { windowsArriving } from "@/solver/families/ring/closing";
import { ringKey } from "@/solver/families/ring/turns";
import { type Shape, hasShape } from "@/solver/families/ring/shapes";
import { shrinkingShapes } from "@/solver/games/shrinking-circular/theorem";

export const CENSUS_MOST = 7;
const HEAPS = 5;

export interface Family {
  readonly shape: Shape;
  /** Its rings, each read so as to have the shape, from the fewest sticks up. */
  readonly rings: readonly (readonly number[])[];
}

const remembered = cache<Family[]>(2);
const total = (heaps: readonly number[]): number => heaps.reduce((sum, heap) => sum + heap, 0);

/** The P-positions of five small heaps, as the sieve finds them, sorted into their families. */
export function familiesOfFive(k: number): Family[] {
  return remembered(String(k), () => {
    const corner = new Array<number>(HEAPS).fill(CENSUS_MOST);
    const { losses } = sieve(corner, { groups: windowsArriving(k) }, "normal");
    const whole = Array.from(losses, (cell) => heapsIn(corner, cell)).filter((heaps) =>
      heaps.every(Boolean),
    );
    return (shrinkingShapes(HEAPS, k) ?? []).map((shape) => {
      const readings = whole.filter((heaps) => hasShape(heaps, shape));
      const rings = [...new Map(readings.map((heaps) => [ringKey(heaps), heaps])).values()];
      return { shape, rings: rings.sort((one, other) => total(one) - total(other)) };
    });
  });
}
