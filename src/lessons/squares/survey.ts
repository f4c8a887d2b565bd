// The solver's findings up to a million, stored so that a page can show them with scripts off and
// at no cost. tests/lessons/squares.test.ts writes the file, and fails if the solver disagrees.
import { MILLION, NEAR } from "./game";
import million from "./million.json";

export const { growth: GROWTH, digits: DIGITS, endingInSix: ENDING_IN_SIX } = million;

type Series = "cold" | "largest";

export function countTo(heap: number, series: Series): number {
  return GROWTH.find(({ to }) => to === heap)?.[series] ?? 0;
}

/** The slope on log axes, from a thousand to a million. */
export function slopeOf(series: Series): number {
  return Math.log(countTo(MILLION, series) / countTo(NEAR, series)) / Math.log(MILLION / NEAR);
}
