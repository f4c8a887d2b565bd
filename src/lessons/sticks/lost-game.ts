import { atom } from "nanostores";
import { useEffect, useSyncExternalStore } from "react";
import type { Rows, Take } from "@/solver/rows";
import { resetFigure } from "@/kit/frame/reset";
import type { Match } from "@/match/use-match";
import { PUZZLE } from "./notebook";

/** A game of the puzzle that the reader's side lost. */
export type LostGame = readonly Take[];

/** Stands in until the reader has lost one of their own. */
export const SAMPLE: LostGame = [
  { row: 3, take: 3 },
  { row: 1, take: 1 },
  { row: 2, take: 2 },
  { row: 3, take: 4 },
  { row: 0, take: 1 },
  { row: 2, take: 1 },
  { row: 1, take: 1 },
  { row: 2, take: 2 },
  { row: 1, take: 1 },
];

const $lost = atom<LostGame>(SAMPLE);
const subscribe = (listener: () => void): (() => void) => $lost.listen(listener);

export function useLostGame(): LostGame {
  return useSyncExternalStore(
    subscribe,
    () => $lost.get(),
    () => SAMPLE,
  );
}

/** Hands a match to the replay when the computer wins it. */
export function useKeepLoss({ winner, start, moves }: Match<Rows, Take>): void {
  const lost = winner === "computer" && start.heaps.join() === PUZZLE.heaps.join();
  useEffect(() => {
    if (!lost) return;
    resetFigure({ id: "replay" });
    $lost.set(moves);
  }, [lost, moves]);
}
