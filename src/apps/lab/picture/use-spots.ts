import { useMemo } from "react";
import { type Claim, agrees, compileClaim } from "@/solver/lab/claim";
import type { Sheet } from "@/solver/lab/survey-text";
import { ABSENT, cellOf, heapsIn } from "@/solver/lab/worth";
import { Refusal, attempt } from "@/solver/refusal";

/** A position in view. */
export interface Spot {
  readonly heaps: readonly number[];
  /** Nothing until it is worked out. */
  readonly worth: number | undefined;
  /** Whether the guess being marked is wrong here. */
  readonly wrong: boolean;
}

/** The positions of one slice, in a table's order, and the guess if this picture can judge it. */
export function useSpots(
  { names, quantity, to, worths }: Sheet,
  slice: readonly number[],
  guess: Claim | undefined,
  marking: boolean,
): { spots: readonly Spot[]; claim: Claim | undefined } {
  const signature = JSON.stringify([names, quantity, to, slice, guess?.about, guess?.formula]);
  const known = worths.length > 0 ? worths : undefined;
  return useMemo(() => {
    const fits = guess && (guess.about === "outcome" || quantity === "grundy");
    const compiled = fits ? attempt(() => compileClaim(guess, names)) : undefined;
    const said = compiled instanceof Refusal ? undefined : compiled;
    const heapCount = names.length - slice.length;
    const spots = Array.from({ length: (to + 1) ** heapCount }, (_, cell) => {
      const heaps = [...heapsIn(cell, to, heapCount), ...slice];
      const worth = known?.[cellOf(heaps, to)];
      const judged = marking && guess && said && worth !== undefined && worth !== ABSENT;
      return { heaps, worth, wrong: judged ? !agrees(guess.about, said(heaps), worth) : false };
    });
    return { spots, claim: said && guess };
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the signature stands for the rest
  }, [signature, known, marking]);
}

/** How dark each Grundy value is drawn, from 0 to 1. */
export function shading(spots: readonly Spot[]): (worth: number) => number {
  const highest = spots.reduce((most, { worth = 0 }) => Math.max(most, worth), 1);
  return (worth) => worth / highest;
}
