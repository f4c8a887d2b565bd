import { LIMITS } from "../../limits";

/** The heaps from `least` to `most`, all of them losing. */
export interface Band {
  readonly least: number;
  readonly most: number;
}

/**
 * The losing heaps on turn `k`, when turn j allows 1 to f(j): band n runs from the sum of
 * f(k + 2t − 2) + 1 to the sum of f(k + 2t − 1) + 1, over t = 1, …, n.
 *
 * From band n, any move can be answered into band n − 1 of turn k + 2; from the gap above it, one
 * move reaches band n of turn k + 1. That needs f positive and non-decreasing only on the turns
 * summed, so the list ends where f stops being so, and is exact up to the start of its last band.
 */
export function* losingBands(f: (turn: number) => number, k: number): Generator<Band, undefined> {
  let band: Band = { least: 0, most: 0 };
  for (let n = 0, before = 1; n <= LIMITS.bands; n++) {
    yield band;
    const [mine, theirs] = [f(k + 2 * n), f(k + 2 * n + 1)];
    if (mine < before || theirs < mine) return;
    band = { least: band.least + mine + 1, most: band.most + theirs + 1 };
    before = theirs;
  }
}

/** The bands that start at or below `to`, or nothing where the theorem does not reach that far. */
export function bandsUpTo(f: (turn: number) => number, k: number, to: number): Band[] | undefined {
  const bands: Band[] = [];
  for (const band of losingBands(f, k)) {
    if (band.least > to) return bands;
    bands.push(band);
  }
  return undefined;
}

/** Band n when the cap is the turn's own number. On turn 1 it is n(n + 1) to n(n + 2). */
export function countingBand(n: number, k: number): Band {
  return { least: n * (n + k), most: n * (n + k + 1) };
}
