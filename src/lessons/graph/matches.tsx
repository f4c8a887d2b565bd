import type { ReactElement } from "react";
import { type Graph, centreOf, piecesOf, totalOf } from "@/solver/games/graph/edges";
import { Bundle, RowLabel } from "@/kit/boards/Bundle";
import { stickStates } from "@/kit/boards/Stick";
import { useGoal } from "@/kit/frame/use-goal";
import { Cluster, Stack } from "@/kit/layout/layout";
import GraphMatch from "@/games/graph/Match";
import { useMatch } from "@/match/use-match";
import { game } from "./game";
import { OPENING } from "./notebook";
import { useText } from "./text";

export function Opening(): ReactElement {
  const match = useMatch(game, OPENING);
  useGoal(match.winner !== undefined);
  return <GraphMatch match={match} />;
}

const GALAXY: Graph = { edges: ["AB", "AC", "AD", "EF", "EG", "HI"], heaps: [2, 3, 2, 1, 3, 2] };

function StarRows({ position: { edges, heaps } }: { position: Graph }): ReactElement {
  const t = useText();
  const stars = piecesOf(edges).map((star) => ({
    vertex: centreOf(edges, star) ?? "",
    total: Number(totalOf(heaps, star)),
    slots: Number(totalOf(GALAXY.heaps, star)),
  }));
  const label = t("stars.rows", { totals: stars.map(({ total }) => total) });
  return (
    <Stack role="img" aria-label={label} vars={{ stick: "2.625rem", spread: 0.5 }}>
      {stars.map(({ vertex, total, slots }) => (
        <Cluster key={vertex} justify="start" nowrap>
          <RowLabel count={total}>{t("stars.row", { vertex })}</RowLabel>
          <Bundle count={slots} stateOf={stickStates(total)} />
        </Cluster>
      ))}
    </Stack>
  );
}

/** Three stars, each beside a row with a stick for every one of its threads. */
export function Stars(): ReactElement {
  const match = useMatch(game, GALAXY);
  useGoal(match.winner !== undefined);
  return <GraphMatch match={match} beside={(left) => <StarRows position={left} />} />;
}
