import type { ReactElement } from "react";
import type { Ring, Takes } from "@/solver/families/ring/moves";
import { circularShapes } from "@/solver/games/circular/theorem";
import { Arcs } from "@/games/families/ring/Arcs";
import { RingMatch } from "@/games/families/ring/RingMatch";
import type { MatchViewProps } from "@/match/match-view";
import { Scales } from "./Scales";

/** A board on which whatever must balance is weighed as each stick is lifted. */
export function Balanced(props: MatchViewProps<Ring, Takes>): ReactElement {
  const { heaps: start, k } = props.match.start;
  const balances = circularShapes(start.length, k)?.[0]?.balances ?? [];
  return (
    <RingMatch
      {...props}
      aid={(heaps) => ({
        on: <Arcs heaps={heaps} balances={balances} />,
        beside: <Scales heaps={heaps} balances={balances} />,
      })}
    />
  );
}
