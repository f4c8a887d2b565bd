import type { Ring, Takes } from "@/solver/families/ring/moves";
import type { Words } from "@/match/words";
import { useRingWords } from "./words";

export { RingMatch as default, fitsRing as fits } from "./RingMatch";

export function useWords(): Words<Ring, Takes> {
  return useRingWords(false);
}
