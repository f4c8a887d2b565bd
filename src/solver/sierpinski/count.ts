import { type Gasket, requireLevel } from "./graph";

/** The elimination is cubic, and the next level has 366 vertices. */
const MOST_DETERMINANT_LEVEL = 4;

/** OEIS A193256: the number of spanning trees is 2, 3 and 5 to these powers. */
export function treeExponents(level: number): [twos: number, threes: number, fives: number] {
  requireLevel(level);
  const triangles = 3 ** level;
  return [
    (triangles - 1) / 2,
    (3 * triangles + 2 * level + 1) / 4,
    (triangles - 2 * level - 1) / 4,
  ];
}

export function treesByFormula(level: number): bigint {
  const [twos, threes, fives] = treeExponents(level);
  return 2n ** BigInt(twos) * 3n ** BigInt(threes) * 5n ** BigInt(fives);
}

/** Each vertex's degree on the diagonal, and −1 for each pair of neighbours. */
export function laplacian({ points, edges }: Gasket): number[][] {
  const matrix = points.map(() => points.map(() => 0));
  const link = (from: number, to: number): void => {
    const row = matrix[from] as number[];
    row[from] = (row[from] as number) + 1;
    row[to] = -1;
  };
  for (const [one, other] of edges) {
    link(one, other);
    link(other, one);
  }
  return matrix;
}

/** Bareiss's elimination, in which every division is exact. No leading minor may be 0. */
function determinant(matrix: readonly (readonly bigint[])[]): bigint {
  let minor = 1n;
  for (let rows = matrix; rows.length > 0;) {
    const [[pivot = 1n, ...top] = [], ...rest] = rows;
    const before = minor;
    rows = rest.map(([first = 0n, ...row]) =>
      row.map((entry, column) => (pivot * entry - first * (top[column] as bigint)) / before),
    );
    minor = pivot;
  }
  return minor;
}

/** Kirchhoff: strike a row and its column from the Laplacian, and take the determinant. */
export function treesByDeterminant(graph: Gasket): bigint {
  requireLevel(graph.level, MOST_DETERMINANT_LEVEL);
  const [, ...rows] = laplacian(graph);
  return determinant(rows.map((row) => row.slice(1).map(BigInt)));
}
