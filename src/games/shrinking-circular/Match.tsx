import type { ReactElement } from "react";
import type { Ring, Takes } from "@/solver/families/ring/moves";
import type { MatchViewProps } from "@/match/match-view";
import { RingMatch } from "../families/ring/RingMatch";

export default function Match(props: MatchViewProps<Ring, Takes>): ReactElement {
  return <RingMatch {...props} closes />;
}
