import { ticks } from "d3-array";
import { createContext, useContext } from "react";

export type Point = readonly [x: number, y: number];

/** The part of a D3 scale that a plot uses. */
export interface Scale {
  (value: number): number;
  invert(percent: number): number;
  domain(): number[];
  ticks(count?: number): number[];
}

/**
 * D3's `scaleLinear`, for numbers only. That one brings colours and number formats with it: 11 kB,
 * which a lesson has no room for.
 */
export function linear(domain: readonly number[], range: readonly number[]): Scale {
  const [[from = 0, to = 1], [start = 0, end = 1]] = [domain, range];
  const slope = from === to ? 0 : (end - start) / (to - from);
  return Object.assign((value: number) => start + (value - from) * slope, {
    invert: (place: number) => from + (place - start) / slope,
    domain: () => [from, to],
    ticks: (count = 10) => ticks(from, to, count),
  });
}

/** From a plot's own numbers to percentages of its width from the left, and of its height from the top. */
export interface Scales {
  readonly x: Scale;
  readonly y: Scale;
}

export const ScalesContext = createContext<Scales | undefined>(undefined);

export function useScales(): Scales {
  const scales = useContext(ScalesContext);
  if (scales === undefined) throw new Error("A mark must be inside a Plot");
  return scales;
}

/** Rounded, since the build and the browser may differ in the last digit of a logarithm or a sine. */
export function percent(value: number): string {
  return `${Number(value.toFixed(2))}%`;
}
