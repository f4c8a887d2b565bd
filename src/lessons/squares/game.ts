import { gameOf } from "@/solver/game";
import { type SubtractionRows, subtraction } from "@/solver/games/subtraction/rules";
import { coldHeaps } from "@/solver/families/subtraction/census";
import { takesUpTo } from "@/solver/families/subtraction/set";
import { subtractionValues } from "@/solver/families/subtraction/values";

export const GAME = gameOf(subtraction, "normal");

export const FIRST_HEAP = 29;
export const MOST_STICKS = 60;
/** The last heap that the reader sieves. */
export const SIEVED = 59;
/** The last heap that is valued on the main thread. */
export const NEAR = 1000;
export const MILLION = 1_000_000;

export const NEAR_VALUES = subtractionValues("squares", NEAR);

export function heapsOf(...heaps: number[]): SubtractionRows {
  return { heaps, set: "squares" };
}

export function coldUpTo(heap: number): number[] {
  return coldHeaps(NEAR_VALUES, heap);
}

/** Whether one move leads from `heap` to `lower`. */
export function shades(lower: number, heap: number): boolean {
  return takesUpTo("squares", heap).has(heap - lower);
}

/** The cold heaps whose shadows fall on `heap`. */
export function castersOf(heap: number): number[] {
  return coldUpTo(heap).filter((cold) => shades(cold, heap));
}

/** The first cold heap that the opening pattern, which repeats every 5, does not foresee. */
export const SURPRISE = coldUpTo(SIEVED).find((cold) => cold > 22) ?? SIEVED;
