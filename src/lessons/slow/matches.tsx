import type { ReactElement } from "react";
import type { CountedRows } from "@/solver/families/several-rows";
import type { SlowRows } from "@/solver/games/slow/rules";
import { isLit } from "@/solver/games/slow/theorem";
import { useGoal } from "@/kit/frame/use-goal";
import RowsMatch from "@/games/families/several-rows/Match";
import { useMatch } from "@/match/use-match";
import { Clocks } from "./Clocks";
import { mooreGame, slowGame } from "./games";
import { Lamp } from "./Lamp";
import { OPENING } from "./notebook";

export function Opening(): ReactElement {
  const match = useMatch(mooreGame, OPENING);
  useGoal(match.winner !== undefined);
  return <RowsMatch match={match} />;
}

/** Moore's Nim beside its clocks, which turn as sticks are lifted. */
export function WithClocks({ heaps, k }: CountedRows): ReactElement {
  const match = useMatch(mooreGame, { heaps, k });
  useGoal(match.moves.length > 0);
  return (
    <RowsMatch
      match={match}
      beside={(left) => (
        <Clocks
          heaps={left.heaps}
          before={match.position.heaps}
          hours={k + 1}
          roomFor={Math.max(...heaps)}
        />
      )}
    />
  );
}

const SLOW_OPENING: SlowRows = { heaps: [3, 4, 5], k: 2, exact: false };

/** Slow Nim with a lamp at the head of each row. */
export function WithLamps(): ReactElement {
  const match = useMatch(slowGame, SLOW_OPENING);
  useGoal(match.winner !== undefined);
  return <RowsMatch match={match} badge={(heap) => <Lamp lit={isLit(heap)} />} />;
}
