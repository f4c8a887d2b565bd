import type { ScaleContinuousNumeric } from "d3-scale";
import { createContext, useContext } from "react";

export type Point = readonly [x: number, y: number];

export type Scale = ScaleContinuousNumeric<number, number>;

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
