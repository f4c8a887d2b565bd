import type { ReactElement } from "react";
import { useGoal } from "@/kit/frame/use-goal";
import { RingMatch } from "@/games/families/ring/RingMatch";
import { useRingMatch } from "@/games/families/ring/setting";
import { Balanced } from "./Balanced";
import { Differences } from "./Differences";
import { OPENINGS, game } from "./game";

export function FourHeaps(): ReactElement {
  return <RingMatch match={useRingMatch(game, OPENINGS.play)} chooseFirst />;
}

export function Mirror(): ReactElement {
  return <Balanced match={useRingMatch(game, OPENINGS.mirror)} />;
}

export function Tip(): ReactElement {
  const match = useRingMatch(game, OPENINGS.tip);
  useGoal(match.moves.length >= 2);
  return <Balanced match={match} />;
}

export function Beads(): ReactElement {
  const match = useRingMatch(game, OPENINGS.beads);
  const reach = Math.max(1, ...match.start.heaps);
  return (
    <RingMatch
      match={match}
      aid={(heaps) => ({ beside: <Differences heaps={heaps} reach={reach} /> })}
    />
  );
}
