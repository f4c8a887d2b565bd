import type { ReactElement } from "react";
import type { Ring, Takes } from "@/solver/families/ring/moves";
import type { MatchViewProps } from "@/match/match-view";
import type { Words } from "@/match/words";
import { RingMatch } from "../circular/RingMatch";
import { useRingWords } from "../circular/words";

export { fitsRing as fits } from "../circular/RingMatch";

export function useWords(): Words<Ring, Takes> {
  return useRingWords(true);
}

export default function Match(props: MatchViewProps<Ring, Takes>): ReactElement {
  return <RingMatch {...props} closes />;
}
