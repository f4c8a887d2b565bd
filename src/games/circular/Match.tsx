import type { Ring, Takes } from "@/solver/families/ring/moves";
import type { Words } from "@/match/words";
import { useRingWords } from "../families/ring/words";

export { RingMatch as default, fitsRing as fits } from "../families/ring/RingMatch";

export function useWords(): Words<Ring, Takes> {
  return useRingWords(false);
}
