import { wholeField } from "../input/fields";

/** Level 10 has 88,575 vertices. */
const MOST_LEVEL = 10;

/** Every vertex has this many exits. A corner has only two neighbours, so it lists each twice. */
export const EXITS = 4;

export type Edge = readonly [number, number];

/** A Sierpinski graph. Vertices are numbered from 0, row by row from the top corner. */
export interface Gasket {
  readonly level: number;
  /** Each vertex as so many steps `a` down to the left, and `b` down to the right. */
  readonly points: readonly (readonly [a: number, b: number])[];
  /** Three for each smallest triangle. */
  readonly edges: readonly Edge[];
  readonly corners: readonly [top: number, left: number, right: number];
  /** The neighbours of vertex v, from index `EXITS` × v on. */
  readonly exits: Int32Array;
}

/** Throws a `Refusal` unless `level` is a whole number up to `most`. */
export function requireLevel(level: number, most: number = MOST_LEVEL): void {
  wholeField(0, most).read(level);
}

/** A small triangle hangs from each (a, b) whose binary digits add with no carry. */
export function gasket(level: number): Gasket {
  requireLevel(level);
  const side = 2 ** level;
  const points: [number, number][] = [];
  const numbers = new Map<number, number>();
  const vertex = (a: number, b: number): number => {
    const key = a * (side + 1) + b;
    if (!numbers.has(key)) numbers.set(key, points.push([a, b]) - 1);
    return numbers.get(key) as number;
  };

  const edges: Edge[] = [];
  for (let row = 0; row < side; row++) {
    for (let a = row, b = 0; a >= 0; a--, b++) {
      if ((a & b) !== 0) continue;
      const [top, left, right] = [vertex(a, b), vertex(a + 1, b), vertex(a, b + 1)];
      edges.push([top, left], [top, right], [left, right]);
    }
  }

  const exits = new Int32Array(EXITS * points.length);
  const filled = new Uint8Array(points.length);
  const link = (from: number, to: number): void => {
    const count = filled[from] as number;
    exits[EXITS * from + count] = to;
    filled[from] = count + 1;
  };
  for (const [one, other] of edges) {
    link(one, other);
    link(other, one);
  }
  const corners = [vertex(0, 0), vertex(side, 0), vertex(0, side)] as const;
  for (const corner of corners) {
    exits.copyWithin(EXITS * corner + 2, EXITS * corner, EXITS * corner + 2);
  }
  return { level, points, edges, corners, exits };
}
