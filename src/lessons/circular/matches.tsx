import type { ReactElement } from "react";
import type { Ring, Takes } from "@/solver/families/ring/moves";
import { useGoal } from "@/kit/frame/use-goal";
import { RingMatch } from "@/games/families/ring/RingMatch";
import { boundsOf, withWindow } from "@/games/families/ring/setting";
import { type Match, useMatch } from "@/match/use-match";
import { usePosition } from "@/match/use-position";
import { Balanced } from "./Balanced";
import { Differences } from "./Differences";
import { OPENINGS, game } from "./game";

function useRingMatch(opening: Ring): Match<Ring, Takes> {
  const [start] = usePosition(withWindow(game, opening.k).rules, opening, boundsOf(opening));
  return useMatch(game, start);
}

export function FourHeaps(): ReactElement {
  return <RingMatch match={useRingMatch(OPENINGS.play)} chooseFirst />;
}

export function Mirror(): ReactElement {
  return <Balanced match={useRingMatch(OPENINGS.mirror)} />;
}

export function Tip(): ReactElement {
  const match = useRingMatch(OPENINGS.tip);
  useGoal(match.moves.length >= 2);
  return <Balanced match={match} />;
}

export function Beads(): ReactElement {
  const match = useRingMatch(OPENINGS.beads);
  const reach = Math.max(1, ...match.start.heaps);
  return (
    <RingMatch
      match={match}
      aid={(heaps) => ({ on: null, beside: <Differences heaps={heaps} reach={reach} /> })}
    />
  );
}
