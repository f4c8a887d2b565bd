import type { ReactElement } from "react";
import type { Ring, Takes } from "@/solver/families/ring/moves";
import type { MatchViewProps } from "@/match/match-view";
import type { Words } from "@/match/words";
import { RingMatch } from "../families/ring/RingMatch";
import { useRingWords } from "../families/ring/words";

export { fitsRing as fits } from "../families/ring/RingMatch";

export function useWords(): Words<Ring, Takes> {
  return useRingWords(true);
}

export default function Match(props: MatchViewProps<Ring, Takes>): ReactElement {
  return <RingMatch {...props} closes />;
}
