import { type Takes, choices, rowsWhere, takesFromEach } from "../../families/several-rows";
import { type Graph, type Part, centreOf, edgesAt, totalOf, verticesOf } from "./edges";

/** Every move once, those on fewer edges first. */
export function* graphMoves({ edges, heaps }: Graph): Iterable<Takes> {
  const live = rowsWhere(heaps, (heap) => heap > 0);
  const stars = verticesOf(edges).map((vertex) => ({ vertex, star: edgesAt(edges, vertex, live) }));
  const degree = Math.max(0, ...stars.map(({ star }) => star.length));
  for (let count = 1; count <= degree; count++) {
    for (const { vertex, star } of stars) {
      for (const chosen of choices(star, count)) {
        if (centreOf(edges, chosen) === vertex) yield* takesFromEach(heaps, chosen);
      }
    }
  }
}

/** Every way to take `amount` in all from the edges of a star that weighs at least that much. */
export function* sharesOf(heaps: readonly number[], star: Part, amount: bigint): Iterable<Takes> {
  const [row, ...rest] = star;
  if (row === undefined || amount === 0n) {
    yield [];
    return;
  }
  const elsewhere = totalOf(heaps, rest);
  const least = amount > elsewhere ? Number(amount - elsewhere) : 0;
  for (let take = Math.min(heaps[row] ?? 0, Number(amount)); take >= least; take--) {
    for (const others of sharesOf(heaps, rest, amount - BigInt(take))) {
      yield take > 0 ? [{ row, take }, ...others] : others;
    }
  }
}
