// The solved games are those of Dufour and Heubach (arXiv:1211.0091), and CN(7,4) (arXiv:2103.09920).
import { nimSum } from "../../nim-sum";
import { type Shape, allEqual } from "../../families/ring/shapes";

const startsLeast = (heaps: readonly number[]): boolean => heaps[0] === Math.min(...heaps);

/** CN(6,3). Any two of its balances give the third. */
export const OPPOSITE_ARCS: Shape = {
  balances: [
    ["ab", "de"],
    ["bc", "ef"],
    ["cd", "fa"],
  ],
};

export const OPPOSITE_HEAPS: Shape = {
  balances: [
    ["a", "c"],
    ["b", "d"],
  ],
};

const SHAPES: Readonly<Record<string, readonly Shape[]>> = {
  "4,2": [OPPOSITE_HEAPS],
  "5,2": [
    {
      balances: [
        ["b", "e"],
        ["ab", "cd"],
      ],
      also: (heaps) => heaps[0] === Math.max(...heaps),
    },
  ],
  "5,3": [{ balances: [["b", "cd", "e"]], also: ([a]) => a === 0 }],
  "6,3": [OPPOSITE_ARCS],
  "6,4": [
    {
      ...OPPOSITE_ARCS,
      also: (heaps) => startsLeast(heaps) && nimSum(heaps.filter((_, row) => row % 2 === 0)) === 0n,
    },
  ],
  "7,4": [
    {
      balances: [
        ["a", "f"],
        ["bc", "de", "ga"],
      ],
      also(heaps) {
        const [a = 0, b = 0, c = 0, d = 0, e = 0] = heaps;
        return startsLeast(heaps) && a < Math.min(b, e) && a < Math.max(c, d);
      },
    },
    { balances: [["c", "def", "g"]], also: ([a, b, c]) => a === 0 && b === 0 && c !== 0 },
    {
      balances: [
        ["a", "b"],
        ["c", "g"],
        ["d", "f"],
        ["bc", "de"],
      ],
      also(heaps) {
        const [a = 0, , , , e = 0] = heaps;
        return startsLeast(heaps) && 0 < a && a < e;
      },
    },
    allEqual(7),
  ],
  "8,6": [
    {
      balances: [["b", "cd", "fg", "h"]],
      also: ([a, b = 0, c = 0, , e, , g = 0]) => a === 0 && e === Math.min(b, c + g),
    },
  ],
};

/** The largest heap up to which the tests hold each rule that has no proof here. */
export const CIRCULAR_CHECKED: Readonly<Record<string, number>> = {
  "5,2": 12,
  "5,3": 12,
  "6,4": 8,
  "7,4": 6,
  "8,6": 5,
};

/** In normal play, a ring of CN(n,k) is a P-position exactly when it has one of these shapes. */
export function circularShapes(n: number, k: number): readonly Shape[] | undefined {
  if (k >= n) return [{ balances: [], also: (heaps) => !heaps.some(Boolean) }];
  if (k === 1) return [{ balances: [], also: (heaps) => nimSum(heaps) === 0n }];
  return k === n - 1 ? [allEqual(n)] : SHAPES[`${n},${k}`];
}
