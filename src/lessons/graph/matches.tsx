import type { ReactElement } from "react";
import { type Graph, centreOf, piecesOf, totalOf } from "@/solver/games/graph/edges";
import { Sticks } from "@/kit/boards/Sticks";
import { useGoal } from "@/kit/frame/use-goal";
import GraphMatch from "@/games/graph/Match";
import { useMatch } from "@/match/use-match";
import { game } from "./game";
import { OPENING } from "./notebook";
import styles from "./Stars.module.css";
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
  }));
  return (
    <div
      className={styles.rows}
      role="img"
      aria-label={t("stars.rows", { totals: stars.map(({ total }) => total) })}
    >
      {stars.map(({ vertex, total }) => (
        <div key={vertex}>
          <small>
            <b>{total}</b> {t("stars.row", { vertex })}
          </small>
          <Sticks heaps={[total]} />
        </div>
      ))}
    </div>
  );
}

/** Three stars, each beside a row with a stick for every one of its threads. */
export function Stars(): ReactElement {
  const match = useMatch(game, GALAXY);
  useGoal(match.winner !== undefined);
  return <GraphMatch match={match} beside={(left) => <StarRows position={left} />} />;
}
